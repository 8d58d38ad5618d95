### What the build writes into the pages: descriptions, and what is said when the app cannot run.

about-app = De petits jeux de codes à percer.
about-challenge = Défie quelqu'un avec un mot ou un code secret : envoie un lien, ou passe-lui le téléphone.
about-spell = Écoute chaque mot d'une liste, écris-le et vois sa correction lettre par lettre.
about-teams = Jouer une liste de mots en équipes, sur un seul écran.
about-hand-in = Envoie à ton ou ta prof ton résultat sur une liste de mots.
about-homework = Le résultat d'un ou d'une élève, pour votre tableau. Il n'est conservé que sur votre appareil.
about-print = Imprimer une liste de mots : coupons QR, fiche d'exercice et corrigé.
about-create = Transformer une liste de mots en pendu ou en dictée, avec un lien et un code QR. Sans compte.
about-lists = Vos listes de mots, conservées sur votre appareil : à jouer, à modifier et à partager.
about-list = Jouer au pendu avec une liste de mots, ou s'entraîner à les écrire.
about-settings = Choisis la langue, le clavier et le thème de Decrypt.
about-stats = Tes séries, tes résultats et tes mots du jour, conservés sur ton appareil.
about-rules = Comment jouer à Decrypt, au mot du jour, au pendu et au Mastermind.
about-contact = Écrire à la personne qui gère ce site.
about-not-found = Il n'y a pas de page à cette adresse.

loading = Chargement de Decrypt…
no-script = Decrypt a besoin de JavaScript. Active-le et recharge la page.
no-wasm = Decrypt a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
too-old = Ce navigateur est trop ancien pour Decrypt : il faut au moins Safari 16, Chrome 105 ou Firefox 121.
not-loaded = Impossible de charger Decrypt. Vérifie ta connexion et recharge la page.
slow = Decrypt met du temps à se charger. Patiente, ou vérifie ta connexion et recharge la page.
panicked = Un problème est survenu. Ta progression est enregistrée : recharge pour continuer.
