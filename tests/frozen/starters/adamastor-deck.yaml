# yaml-language-server: $schema=adamastor-deck.schema.json
# The 40 player cards for Adamastor. Lines that start with # are comments.
# These are our unofficial cards: change them, or type in the ones that you own.
# Check them with `tablesetter validate FILE` and print them with `tablesetter render FILE`.
# Test them with `tablesetter adamastor simulate --deck FILE`.
#
# weather:     sun, cloud or black-cloud
# unrest, disease, fatigue, motivation:  how many of each icon the card shows in the row
# land_bonus:  morale, draw, action, navigation or heal, with a number; other text is only printed
# Each card has a trauma (unrest, disease or fatigue), or a skill with a skill_cost of 2 or 3.
# The skills:  land-card, navigation, draw-two, extra-action, cheaper-skills, ignore-black-cloud,
#              ignore-unrest, ignore-disease, ignore-fatigue
kind: adamastor-deck
version: 1
name: My deck
author: Your name
weather_table:              # the first line that applies counts
  - {name: Storm, black_clouds: 2, actions: 2, extra_cost: 1}
  - {name: Trade winds, suns: 3, actions: 4}
  - {name: Fair, suns: 2, actions: 3}
  - {name: Overcast, actions: 2}
cards:
  - {number: 1, title: Rats in the Hold, weather: cloud, disease: 2, fatigue: 1,
     navigation: 1, land_bonus: morale 2, trauma: disease}
  - {number: 2, title: Short Rations, weather: cloud, unrest: 2, fatigue: 1,
     navigation: 1, land_bonus: draw 1, trauma: unrest}
  - {number: 3, title: Night Watch, weather: black-cloud, unrest: 1, fatigue: 2,
     navigation: 1, land_bonus: morale 2, trauma: fatigue}
  - {number: 4, title: Foul Water, weather: sun, unrest: 1, disease: 2,
     navigation: 1, land_bonus: heal 1, trauma: disease}
  - {number: 5, title: Old Sea Dog, weather: cloud, unrest: 1, disease: 1, motivation: 1,
     navigation: 1, land_bonus: action 1, skill: navigation, skill_cost: 2}
  - {number: 6, title: Dice and Knives, weather: sun, unrest: 2, disease: 1,
     navigation: 1, land_bonus: morale 2, trauma: unrest}
  - {number: 7, title: At the Pumps, weather: black-cloud, disease: 1, fatigue: 2,
     navigation: 2, land_bonus: draw 1, trauma: fatigue}
  - {number: 8, title: Fever Coast, weather: sun, unrest: 1, disease: 1, fatigue: 1,
     navigation: 1, land_bonus: heal 1, trauma: disease}
  - {number: 9, title: Whispers Below, weather: cloud, unrest: 1, disease: 1, fatigue: 1,
     navigation: 1, land_bonus: navigation 2, trauma: unrest}
  - {number: 10, title: Ship’s Surgeon, weather: cloud, unrest: 1, fatigue: 1, motivation: 1,
     navigation: 1, land_bonus: heal 1, skill: ignore-disease, skill_cost: 2}
  - {number: 11, title: Torn Sails, weather: black-cloud, unrest: 1, disease: 1, fatigue: 1,
     navigation: 2, land_bonus: action 1, trauma: fatigue}
  - {number: 12, title: Weevils, weather: cloud, unrest: 1, disease: 1, fatigue: 1,
     navigation: 1, land_bonus: morale 2, trauma: disease}
  - {number: 13, title: The Doldrums, weather: sun, unrest: 1, disease: 1, fatigue: 1,
     navigation: 1, land_bonus: morale 3, trauma: unrest}
  - {number: 14, title: Crow’s Nest, weather: cloud, disease: 1, fatigue: 1, motivation: 1,
     navigation: 2, land_bonus: draw 1, skill: land-card, skill_cost: 2}
  - {number: 15, title: Sleepless Weeks, weather: cloud, unrest: 1, disease: 1, fatigue: 1,
     navigation: 2, land_bonus: navigation 2, trauma: fatigue}
  - {number: 16, title: Scurvy, weather: cloud, disease: 2, fatigue: 1,
     navigation: 2, land_bonus: heal 1, trauma: disease}
  - {number: 17, title: Stolen Wine, weather: sun, unrest: 2, disease: 1, motivation: 1,
     navigation: 1, land_bonus: morale 2, trauma: unrest}
  - {number: 18, title: The Boatswain, weather: cloud, disease: 1, fatigue: 1, motivation: 1,
     navigation: 2, land_bonus: action 1, skill: ignore-unrest, skill_cost: 2}
  - {number: 19, title: Sprung Planks, weather: black-cloud, unrest: 1, disease: 1, fatigue: 1,
     navigation: 3, land_bonus: draw 1, trauma: fatigue}
  - {number: 20, title: Spoilt Meat, weather: sun, unrest: 1, disease: 1, fatigue: 1,
     navigation: 1, land_bonus: morale 2, trauma: disease}
  - {number: 21, title: Talk of Home, weather: cloud, unrest: 1, disease: 1, fatigue: 1, motivation: 1,
     navigation: 2, land_bonus: morale 3, trauma: unrest}
  - {number: 22, title: Reading the Sky, weather: black-cloud, unrest: 1, fatigue: 1, motivation: 1,
     navigation: 2, land_bonus: navigation 3, skill: ignore-black-cloud, skill_cost: 2}
  - {number: 23, title: Towing by Oar, weather: sun, unrest: 1, fatigue: 2,
     navigation: 1, land_bonus: navigation 2, trauma: fatigue}
  - {number: 24, title: Damp Berths, weather: black-cloud, unrest: 1, disease: 1, fatigue: 1,
     navigation: 2, land_bonus: heal 1, trauma: disease}
  - {number: 25, title: The Astrolabe, weather: sun, unrest: 1, disease: 1, fatigue: 1, motivation: 1,
     navigation: 2, land_bonus: draw 1, skill: navigation, skill_cost: 3}
  - {number: 26, title: An Ill Omen, weather: black-cloud, unrest: 2, disease: 1,
     navigation: 3, land_bonus: morale 2, trauma: unrest}
  - {number: 27, title: Heavy Seas, weather: black-cloud, unrest: 1, fatigue: 2,
     navigation: 3, land_bonus: action 1, trauma: fatigue}
  - {number: 28, title: Sea Shanties, weather: cloud, unrest: 1, disease: 1, motivation: 1,
     navigation: 1, land_bonus: morale 3, skill: ignore-fatigue, skill_cost: 2}
  - {number: 29, title: Burial at Sea, weather: cloud, unrest: 1, disease: 1, fatigue: 1,
     navigation: 2, land_bonus: heal 1, trauma: disease}
  - {number: 30, title: The Pilot’s Rutter, weather: cloud, unrest: 1, disease: 1, fatigue: 1, motivation: 1,
     navigation: 2, land_bonus: navigation 3, skill: draw-two, skill_cost: 2}
  - {number: 31, title: A Rival Captain, weather: cloud, unrest: 2, fatigue: 1,
     navigation: 2, land_bonus: draw 1, trauma: unrest}
  - {number: 32, title: Broken Mast, weather: black-cloud, disease: 1, fatigue: 2,
     navigation: 2, land_bonus: action 1, trauma: fatigue}
  - {number: 33, title: The Ship’s Boy, weather: sun, unrest: 1, fatigue: 1, motivation: 1,
     navigation: 1, land_bonus: draw 1, skill: cheaper-skills, skill_cost: 2}
  - {number: 34, title: Blazing Noon, weather: sun, unrest: 1, disease: 1, fatigue: 1,
     navigation: 1, land_bonus: morale 2, trauma: disease}
  - {number: 35, title: Saint Elmo’s Fire, weather: black-cloud, unrest: 1, disease: 1, fatigue: 1, motivation: 1,
     navigation: 3, land_bonus: morale 3, trauma: unrest}
  - {number: 36, title: All Hands, weather: cloud, unrest: 1, disease: 1, fatigue: 1, motivation: 1,
     navigation: 2, land_bonus: action 1, skill: extra-action, skill_cost: 3}
  - {number: 37, title: Round the Cape, weather: black-cloud, unrest: 1, disease: 1, fatigue: 1,
     navigation: 4, land_bonus: navigation 3, trauma: fatigue}
  - {number: 38, title: Strange Fruit, weather: cloud, disease: 2, fatigue: 1, motivation: 1,
     navigation: 2, land_bonus: draw 1, trauma: disease}
  - {number: 39, title: The King’s Promise, weather: sun, unrest: 1, disease: 1, fatigue: 1, motivation: 1,
     navigation: 3, land_bonus: morale 3, trauma: unrest}
  - {number: 40, title: The Giant Wakes, weather: black-cloud, unrest: 1, disease: 1, fatigue: 1,
     navigation: 4, land_bonus: draw 2, trauma: fatigue}
