## Theseus

theseus-title = Theseus
theseus-gold = Gold remaining
theseus-won = You win!
theseus-won-lead = The gold is gathered, and the poets have their song.
theseus-lost = The Fates have cut your thread.

minotaur-title = Theseus and the Minotaur
minotaur-lead = Gather all the gold in the labyrinth. Reach Ariadne, and for ten seconds the Minotaurs are yours to catch.
minotaur-story-1 = Under his palace on Crete, King Minos kept a creature with a man's body and a bull's head. No door could hold it, so Daedalus built it a house that needed none: a labyrinth so tangled that whoever went in stayed in.
minotaur-story-2 = Athens had lost a war to Minos, and paid for it with seven young men and seven young women, shipped over to feed the beast. When the third ship was due, Theseus, the son of the king of Athens, took a place on board.
minotaur-story-3 = Minos's daughter Ariadne saw him land, and decided that he should not die. She gave him a ball of thread. He tied one end at the gate, paid it out through the dark, killed the Minotaur, and wound his way back to daylight.

hydra-title = Hercules and the Hydra
hydra-lead = Win back your golden arrows from the swamp. These heads hunt you, each in its own way, and fear only the torch.
hydra-story-1 = For the second of his twelve labours, Hercules was sent to the marsh of Lerna, where a many-headed serpent poisoned the springs and ate the herds.
hydra-story-2 = He drove it from its den with burning arrows and set about it with his club. But wherever he struck off a head, two more came up, and for once being the strongest man alive only made things worse.
hydra-story-3 = His nephew Iolaus saw what to do. He came running with a torch, and seared each neck before it could sprout. One head could not die at all, so Hercules buried it under a boulder, where it is presumably still waiting.

fleece-title = Jason and the Golden Fleece
fleece-lead = Gather every tuft of the fleece. The earth-born warriors hardly rest, but Medea's potion sends them running.
fleece-story-1 = Jason's uncle had taken his father's throne, and promised to give it up for one small thing: the fleece of a golden ram, which hung in a grove at the far end of the Black Sea. He did not expect to see Jason again.
fleece-story-2 = Jason sailed there in the Argo. The king of Colchis said that he might have the fleece, once he had ploughed a field with fire-breathing bulls and sown it with dragon's teeth. Each tooth came up as an armed man.
fleece-story-3 = The king's daughter Medea was a sorceress, and on Jason's side. On her advice he threw a stone among the warriors, who blamed one another and fought to the last. Then her potion put the sleepless dragon to sleep, and the two of them ran for the ship.
