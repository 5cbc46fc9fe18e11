### Translated by a language model. No native speaker has checked it.

remark-trade-1 = Ça me servirait, et ceci te servirait, { $name }. On échange ?
remark-trade-2 = Un échange, { $name } ? Tout le monde y gagne.
remark-counter-trade-1 = Pas contre ça, { $name }. Contre ceci, volontiers.
remark-counter-trade-2 = C’est à toi, { $name }, mais c’est moi qui fixe le prix.
remark-no-trade-1 = Non, { $name }. Ce marché t’arrange plus que moi.
remark-no-trade-2 = Bien tenté, { $name }. Je sais compter.
remark-curse-leader-1 = Ça t’apprendra à être en tête, { $name }.
remark-curse-leader-2 = Il fallait bien que quelqu’un te freine, { $name }.
remark-curse-1 = Rien de personnel, { $name }. Tu avais juste quelque chose à perdre.
remark-curse-2 = Ça te va mieux qu’à moi, { $name }.
remark-run-1 = Celui-là n’en vaut pas la peine. Salut !
remark-run-2 = J’ai fait le calcul, et le résultat, c’est la sortie.
remark-no-help-winner-1 = T’aider à gagner la partie, { $name } ? Pas pour tout l’or du donjon.
remark-no-help-winner-2 = C’est ton dernier niveau, { $name }. Débrouille-toi.
remark-no-help-hopeless-1 = Même à deux, on perd, { $name }. Je regarde d’ici.
remark-no-help-hopeless-2 = À deux, on ferait juste un plus gros repas, { $name }.
remark-no-help-leader-1 = Tu as assez d’avance sans moi, { $name }.
remark-no-help-leader-2 = Je ne pousse pas ceux qui sont devant moi, { $name }.
remark-no-help-price-1 = Je n’y gagne pas assez, { $name }.
remark-no-help-price-2 = Un niveau pour toi, { $name }, et des miettes pour moi ? Non.
remark-help-1 = Le prix est honnête, { $name }. Reste derrière moi.
remark-help-2 = Du butin facile. J’en suis, { $name }.
remark-price-1 = Tu prends le niveau, { $name }, alors tu me paies.
remark-price-2 = Mon aide coûte moins cher que la Mésaventure, { $name }.
remark-stop-winner-1 = Pas si vite, { $name }. La partie serait pliée.
remark-stop-winner-2 = Pardon, { $name }, mais je n’ai pas fini de jouer.
remark-slow-down-1 = Tu t’en sortais un peu trop bien, { $name }.
remark-slow-down-2 = Ça avait l’air trop facile, { $name }. Tu permets ?

notice-seat-open-asked = { $by } demande à ouvrir la place { words-of-name } à un nouveau venu, qui en verra la main. Il faut l’accord d’un autre joueur.
notice-seat-opened-by = { $by } ouvre la place { words-of-name } à quiconque a le lien.
table-not-a-bot = { $name } n’est pas un bot.
