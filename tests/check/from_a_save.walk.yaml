walkthrough: 1
story: Untitled
hero: knight
seed: 1
steps:
  - {in: hall, choose: Jump in the well}
  - {expect: {scene: drowned}}
save: |
  {"format": "rebellion save", "version": 2, "name": "walkthrough", "story": "story", "edition": "", "game": "walkthrough", "saved": "2000-01-01T00:00:00+00:00", "summary": "", "played": true, "state": {"hero": "knight", "scene": "hall", "stats": {"gold": 0, "health": 100, "max_health": 100, "strength": 5, "speed": 5, "accuracy": 5, "defence": 5}, "vars": {}, "items": {}, "visits": {"hall": 1}, "taken": [], "stack": [], "seed": 1, "draws": 0, "place": null, "music": null, "places_seen": [], "met": [], "worn": {}, "cards": [], "hired": [], "fired": [], "sold": [], "texts": {}, "showings": {}, "talents": [], "skill": null, "leftovers": {"values": [], "taken": [], "places_seen": [], "met": [], "hired": [], "fired": [], "sold": [], "talents": []}}, "page": [], "checkpoints": [], "history": [], "glossary": {"menus": {}, "renamed": {}}, "seal": "4ffdaff16387"}

