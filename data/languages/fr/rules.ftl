### How to play. The numbers come from the rules themselves.

score-heading = Score et indices
score = Le score de chaque jeu est une série : une victoire ajoute un point, une défaite la remet à zéro. Ton record est conservé.
stopping = Arrêter ne coûte rien avant ton premier coup ; ensuite, c'est une défaite.
hints = Un indice montre le prochain coup du solveur, qui ne regarde pas le secret. Une victoire avec des indices garde ta série sans l'augmenter.
challenge-heading = Défis
challenge = « Partager » envoie ta manche à quelqu'un, qui tente de faire mieux et peut te proposer une revanche.
challenge-ranks = Une victoire bat une défaite, une victoire sans indice bat une victoire avec indices, puis le plus petit nombre d'erreurs ou de lignes l'emporte. Avec « Défier », choisis toi-même un mot ou un code, par lien ou sur un seul appareil : si ton adversaire le trouve, le point lui revient ; sinon, il est pour toi.
more-heading = Bon à savoir
more = Plus
more-on = Plus : { $topic }
keys = Utilise ton clavier ou les touches à l'écran. Entrée lance une manche. Au Mastermind, Retour arrière et les flèches changent un pion, et deux chiffres suffisent pour répondre au coup de l'ordinateur.
privacy = Ta progression reste dans ce navigateur : ni compte ni pistage. La page Statistiques permet de l'exporter. Après une visite, tous les jeux marchent hors ligne.
languages = Les réglages proposent la langue, le clavier et un thème clair. Une lettre qui a sa propre touche, comme Ñ en espagnol ou Ä en allemand, est une lettre à part entière.
credits = Les mots anglais sont tirés de SCOWL, de Kevin Atkinson, et de WordNet, de l'université de Princeton. La police est Montserrat.
