### Model-translated from English.

theseus-title = Theseus
theseus-gold = Gold übrig
theseus-won = Gewonnen!
theseus-won-lead = Das Gold ist gesammelt, und die Dichter haben ihr Lied.
theseus-lost = Die Moiren haben deinen Faden durchschnitten.
minotaur-title = Theseus und der Minotaurus
minotaur-lead = Sammle alles Gold im Labyrinth. Erreichst du Ariadne, kannst du zehn Sekunden lang die Minotauren fangen.
minotaur-story-1 = Unter seinem Palast auf Kreta hielt König Minos ein Wesen mit dem Körper eines Mannes und dem Kopf eines Stiers. Keine Tür konnte es halten, also baute Dädalus ihm ein Haus, das keine brauchte: ein Labyrinth, so verschlungen, dass jeder, der hineinging, darin blieb.
minotaur-story-2 = Athen hatte einen Krieg gegen Minos verloren und bezahlte dafür mit sieben jungen Männern und sieben jungen Frauen, die als Futter für das Untier übers Meer geschickt wurden. Als das dritte Schiff fällig war, ging Theseus, der Sohn des Königs von Athen, mit an Bord.
minotaur-story-3 = Ariadne, die Tochter des Minos, sah ihn an Land gehen und beschloss, dass er nicht sterben sollte. Sie gab ihm ein Knäuel Garn. Er band ein Ende am Tor fest, wickelte es im Dunkeln ab, tötete den Minotaurus und folgte dem Faden zurück ans Tageslicht.
hydra-title = Herkules und die Hydra
hydra-lead = Hol dir deine goldenen Pfeile aus dem Sumpf zurück. Diese Köpfe jagen dich, jeder auf seine Art, und fürchten nur die Fackel.
hydra-story-1 = Für die zweite seiner zwölf Aufgaben wurde Herkules in den Sumpf von Lerna geschickt, wo eine vielköpfige Schlange die Quellen vergiftete und die Herden fraß.
hydra-story-2 = Mit brennenden Pfeilen trieb er sie aus ihrer Höhle und ging mit der Keule auf sie los. Doch für jeden Kopf, den er abschlug, wuchsen zwei nach, und diesmal machte es alles nur schlimmer, der stärkste Mann der Welt zu sein.
hydra-story-3 = Sein Neffe Iolaos wusste Rat. Er kam mit einer Fackel gelaufen und brannte jeden Hals aus, bevor etwas nachwachsen konnte. Ein Kopf konnte gar nicht sterben, also begrub Herkules ihn unter einem Felsen, wo er vermutlich noch heute wartet.
fleece-title = Jason und das Goldene Vlies
fleece-lead = Sammle jedes Büschel des Vlieses. Die erdgeborenen Krieger ruhen kaum, doch Medeas Trank schlägt sie in die Flucht.
fleece-story-1 = Jasons Onkel hatte dessen Vater den Thron genommen und versprach, ihn für eine Kleinigkeit herzugeben: das Fell eines goldenen Widders, das in einem Hain am anderen Ende des Schwarzen Meeres hing. Er rechnete nicht damit, Jason wiederzusehen.
fleece-story-2 = Jason segelte mit der Argo dorthin. Der König von Kolchis sagte, er könne das Vlies haben, sobald er mit feuerspeienden Stieren ein Feld gepflügt und Drachenzähne hineingesät habe. Aus jedem Zahn wuchs ein bewaffneter Mann.
fleece-story-3 = Medea, die Tochter des Königs, war eine Zauberin und stand auf Jasons Seite. Auf ihren Rat warf er einen Stein unter die Krieger, die einander beschuldigten und bis zum letzten Mann kämpften. Dann schläferte ihr Trank den schlaflosen Drachen ein, und die beiden rannten zum Schiff.
