import type { Labels } from '../labels/labels.js';

/** French. The translation is model-written. */
export const fr: Labels = {
  locale: 'fr',

  score: 'Score',
  best: 'Record',
  newGame: 'Nouvelle partie',
  undo: 'Annuler',
  redo: 'Rétablir',
  bringBack: 'Récupérer',
  won: 'Gagné\u00a0!',
  over: 'Partie terminée',
  finalScore: 'Score\u00a0: {score}',
  keepPlaying: 'Continuer',
  tryAgain: 'Rejouer',
  board: 'Grille de 2048',
  instructions: 'Jouez avec les flèches ou WASD, ou balayez l’écran.',
  empty: 'vide',
  up: 'Haut',
  right: 'Droite',
  down: 'Bas',
  left: 'Gauche',
  moved: '{direction}.',
  merged: 'Fusion\u00a0: {values}.',
  spawned: 'Nouvelle tuile {value}, ligne {row}, colonne {col}.',
  scored: 'Score\u00a0: {score}.',
  undone: 'Coup annulé.',
  started: 'Nouvelle partie.',
  'storage.blocked': 'Le stockage est bloqué\u00a0: cette partie n’est pas enregistrée.',
  'storage.full': 'Le stockage est plein\u00a0: cette partie n’est pas enregistrée.',
  'storage.unreadable': 'La partie enregistrée est illisible et a été mise de côté.',
  'storage.newer':
    'La partie enregistrée vient d’une version plus récente\u00a0: celle-ci n’est donc pas enregistrée.',
  'storage.conflict': 'Un autre onglet ou appareil a joué aussi. Les deux parties sont conservées.',
  'deal.waiting': 'Préparation d’une nouvelle partie…',
  'deal.failed': 'La nouvelle partie n’a pas pu commencer. Réessayez.',

  time: 'Temps',
  timeLeft: 'Reste',
  timeIsUp: 'Temps écoulé.',
  moves: 'Coups',
  movesLeft: 'Coups restants',
  cell: '{value}, ligne {row}, colonne {col}',
  usesLeft: '{name}, {count} en réserve',
  swapped: 'Tuiles échangées.',
  removed: 'Tuile retirée.',

  swap: 'Échanger',
  remove: 'Retirer',
  pickSwap: 'Choisissez deux tuiles à échanger.',
  pickOther: 'Choisissez une tuile différente à échanger avec {value}.',
  pickRemove: 'Choisissez une tuile à retirer.',
  pickCancelled: 'Annulé.',
  howToEarn:
    'Un 256 rapporte «\u00a0Échanger\u00a0», un 512 «\u00a0Retirer\u00a0». Deux de chaque au plus.',
  earned: 'Bonus gagné\u00a0: {name}.',
  rescue: 'Plus aucun coup, mais un bonus peut sauver la partie.',

  editor: 'Éditeur de grille',
  editorInstructions:
    'Les flèches choisissent une case. Entrée y place la tuile choisie, un nombre en définit une et Suppr vide la case.',
  palette: 'Tuile à placer',
  erase: 'Effacer',
  clear: 'Vider',
  cleared: 'Grille vidée.',
  paste: 'Coller',
  pasteHere: 'Collez une grille ici',
  pasted: 'Grille collée.',
  editUndone: 'Modification annulée.',

  hint: 'Indice',
  hinted: 'Indice\u00a0: {direction}.',
  autoplay: 'Jeu auto',
  coachFailed: 'Le coach n’a pas pu répondre.',
  compared: 'Comparaison des coups',
  bestMove: 'Meilleur',
  blockedMove: 'Bloqué',
  moveQuality: '{percent} de la valeur du meilleur',
  moveRisk: 'Risque {percent}',
  riskMeaning: 'Le risque est la probabilité de perdre d’ici cinq coups.',

  save: 'Enregistrer',
  load: 'Charger',
  loaded: 'Partie chargée.',
  fileUnreadable: 'Impossible de lire le fichier.',
  loadedFinalBoard:
    'Les coups de cette partie ne suivent pas nos règles\u00a0: seule sa grille finale a été ouverte.',
  'refusal.not-a-save': 'Ce n’est pas une sauvegarde de 2048.',
  'refusal.newer-version':
    'Cette sauvegarde est dans un format plus récent\u00a0: version {version}.',
  'refusal.damaged': 'Cette sauvegarde est endommagée.',
  'refusal.cut-off': 'Cette sauvegarde est tronquée\u00a0: il en manque une partie.',
  'refusal.too-large': 'C’est trop volumineux pour une partie\u00a0: la limite est de 1 Mo.',
  'refusal.too-deep': 'C’est trop imbriqué pour être une partie.',
  'refusal.not-text': 'Ce n’est pas un fichier texte.',
  'refusal.no-board': 'Aucune grille ni sauvegarde n’a été trouvée.',
  'refusal.several-boards': 'Il semble y avoir plusieurs grilles. N’en gardez qu’une.',
  'refusal.not-square':
    'Le nombre de valeurs, {count}, ne forme pas une grille carrée. Il en faut 16 pour du 4×4.',
  'refusal.ragged':
    'Les lignes n’ont pas le même nombre de cases\u00a0: la ligne {row} en a {count} au lieu de {expected}.',
  'refusal.unclear-line':
    'On ne sait pas si la ligne {line} fait partie de la grille\u00a0: «\u00a0{value}\u00a0».',
  'refusal.unclear-edges':
    'À partir de la ligne {line}, on ne sait pas quelles cases sont vides. Il faut un 0 dans chacune.',
  'refusal.unclear-score':
    'On ne sait pas si la ligne {line} donne le score\u00a0: «\u00a0{value}\u00a0».',
  'refusal.unsupported': 'C’est un enregistrement de {name}, qui ne peut pas être ouvert ici.',
  'refusal.bad-size': 'La grille fait {rows}×{cols}, mais chaque côté doit aller de 2 à 10.',
  'refusal.wrong-size':
    'La sauvegarde annonce une grille de {rows}×{cols}, mais ses lignes ne correspondent pas.',
  'refusal.bad-tile':
    '«\u00a0{value}\u00a0», ligne {row}, colonne {col}, n’est pas une tuile\u00a0: une puissance de deux de 2 à 2^101.',
  'refusal.exponents':
    'On dirait des exposants ({value}, ligne {row}, colonne {col}). Il faut les valeurs des tuiles\u00a0: 2, 4, 8, etc.',
  'refusal.no-tiles': 'La grille n’a aucune tuile.',
  'refusal.bad-score': 'Le score, «\u00a0{value}\u00a0», n’est pas un entier positif ou nul.',
  'refusal.bad-move': 'Ce replay est endommagé au coup {move}.',
  'refusal.bad-opening': 'Les tuiles de départ de ce replay sont endommagées.',
  'refusal.cut-off-move': 'Ce replay est tronqué au coup {move}.',
  'refusal.export-too-large': 'Cet export est trop volumineux\u00a0: la limite est de 32 Mo.',
  'refusal.second-board':
    'Une autre grille semble commencer à la ligne {line}. Il n’en faut qu’une.',
} satisfies Labels;
