"""What the journal, map, pack, shop and menus hold, for any front end to show."""
