### Model-translated from English.

theseus-title = Teseo
theseus-gold = Oro restante
theseus-won = ¡Has ganado!
theseus-won-lead = El oro está recogido y los poetas ya tienen su canto.
theseus-lost = Las Moiras han cortado tu hilo.
minotaur-title = Teseo y el Minotauro
minotaur-lead = Recoge todo el oro del laberinto. Llega hasta Ariadna y, durante diez segundos, podrás atrapar a los minotauros.
minotaur-story-1 = Bajo su palacio de Creta, el rey Minos guardaba una criatura con cuerpo de hombre y cabeza de toro. Ninguna puerta podía contenerla, así que Dédalo le construyó una casa que no las necesitaba: un laberinto tan enredado que quien entraba ya no salía.
minotaur-story-2 = Atenas había perdido una guerra contra Minos y lo pagaba con siete muchachos y siete muchachas, enviados en barco para alimentar a la bestia. Cuando llegó el turno del tercer barco, Teseo, hijo del rey de Atenas, ocupó un puesto a bordo.
minotaur-story-3 = Ariadna, la hija de Minos, lo vio desembarcar y decidió que no debía morir. Le dio un ovillo de hilo. Él ató un extremo a la entrada, lo fue soltando en la oscuridad, mató al Minotauro y siguió el hilo de vuelta hasta la luz del día.
hydra-title = Hércules y la Hidra
hydra-lead = Recupera tus flechas doradas del pantano. Estas cabezas te persiguen, cada una a su manera, y solo temen a la antorcha.
hydra-story-1 = En el segundo de sus doce trabajos, Hércules fue enviado al pantano de Lerna, donde una serpiente de muchas cabezas envenenaba los manantiales y devoraba los rebaños.
hydra-story-2 = La sacó de su guarida con flechas ardientes y la atacó con su maza. Pero por cada cabeza que le arrancaba le salían dos más y, por una vez, ser el hombre más fuerte del mundo solo empeoraba las cosas.
hydra-story-3 = Su sobrino Yolao supo qué hacer. Llegó corriendo con una antorcha y quemó cada cuello antes de que pudiera retoñar. Una de las cabezas no podía morir, así que Hércules la enterró bajo una roca, donde es de suponer que sigue esperando.
fleece-title = Jasón y el vellocino de oro
fleece-lead = Recoge todos los mechones del vellocino. Los guerreros nacidos de la tierra apenas descansan, pero la poción de Medea los hace huir.
fleece-story-1 = El tío de Jasón le había quitado el trono a su padre y prometió devolverlo a cambio de una pequeñez: la piel de un carnero de oro, que colgaba en un bosque al otro extremo del mar Negro. No esperaba volver a ver a Jasón.
fleece-story-2 = Jasón navegó hasta allí en el Argo. El rey de la Cólquide le dijo que podría llevarse el vellocino cuando hubiera arado un campo con toros que echaban fuego y lo hubiera sembrado con dientes de dragón. De cada diente brotó un hombre armado.
fleece-story-3 = Medea, la hija del rey, era hechicera y estaba de parte de Jasón. Siguiendo su consejo, él lanzó una piedra entre los guerreros, que se culparon unos a otros y lucharon hasta que no quedó ninguno. Después, la poción de Medea durmió al dragón que nunca dormía, y los dos corrieron hacia el barco.
