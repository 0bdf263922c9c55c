"""How enemies, bosses and bystanders move and attack."""
