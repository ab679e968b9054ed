### Model-translated from English.

theseus-title = Thésée
theseus-gold = Or restant
theseus-won = Tu as gagné !
theseus-won-lead = L’or est ramassé, et les poètes tiennent leur chant.
theseus-lost = Les Moires ont coupé ton fil.
minotaur-title = Thésée et le Minotaure
minotaur-lead = Ramasse tout l’or du labyrinthe. Rejoins Ariane et, pendant dix secondes, c’est toi qui attrapes les Minotaures.
minotaur-story-1 = Sous son palais de Crète, le roi Minos gardait une créature à corps d’homme et à tête de taureau. Aucune porte ne pouvait la retenir, alors Dédale lui bâtit une demeure qui n’en avait pas besoin : un labyrinthe si embrouillé que quiconque y entrait y restait.
minotaur-story-2 = Athènes avait perdu une guerre contre Minos, et le payait de sept jeunes gens et sept jeunes filles, envoyés par bateau pour nourrir la bête. Quand vint le tour du troisième navire, Thésée, le fils du roi d’Athènes, prit place à bord.
minotaur-story-3 = Ariane, la fille de Minos, le vit débarquer et décida qu’il ne mourrait pas. Elle lui donna une pelote de fil. Il en noua un bout à l’entrée, le déroula dans le noir, tua le Minotaure et suivit le fil jusqu’à la lumière du jour.
hydra-title = Hercule et l’Hydre
hydra-lead = Reprends tes flèches d’or dans le marais. Ces têtes te traquent, chacune à sa façon, et ne craignent que la torche.
hydra-story-1 = Pour le deuxième de ses douze travaux, Hercule fut envoyé au marais de Lerne, où un serpent à plusieurs têtes empoisonnait les sources et dévorait les troupeaux.
hydra-story-2 = Il le chassa de son repaire avec des flèches enflammées et l’attaqua à la massue. Mais pour chaque tête abattue, il en poussait deux, et pour une fois, être l’homme le plus fort du monde ne faisait qu’aggraver les choses.
hydra-story-3 = Son neveu Iolaos comprit ce qu’il fallait faire. Il accourut avec une torche et brûla chaque cou avant qu’il ne repousse. L’une des têtes ne pouvait pas mourir : Hercule l’enterra sous un rocher, où elle attend sans doute encore.
fleece-title = Jason et la Toison d’or
fleece-lead = Ramasse chaque touffe de la toison. Les guerriers nés de la terre ne se reposent guère, mais la potion de Médée les fait fuir.
fleece-story-1 = L’oncle de Jason avait pris le trône de son père, et promit de le rendre contre une toute petite chose : la toison d’un bélier d’or, suspendue dans un bois à l’autre bout de la mer Noire. Il ne comptait pas revoir Jason.
fleece-story-2 = Jason s’y rendit à bord de l’Argo. Le roi de Colchide lui dit qu’il aurait la toison quand il aurait labouré un champ avec des taureaux cracheurs de feu et l’aurait semé de dents de dragon. De chaque dent sortit un homme en armes.
fleece-story-3 = Médée, la fille du roi, était magicienne, et du côté de Jason. Sur son conseil, il jeta une pierre parmi les guerriers, qui s’accusèrent les uns les autres et se battirent jusqu’au dernier. Puis la potion de Médée endormit le dragon qui ne dormait jamais, et tous deux coururent au navire.
