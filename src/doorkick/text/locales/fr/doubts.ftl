### Translated by a language model. No native speaker has checked it.

doubt-pass = Si vous passez, { $players } { $count ->
    [one] gagne
   *[other] gagnent
} la partie. Vous pouvez encore essayer { $cards-def }.
doubt-last-chance = Cette carte peut mettre fin à la partie. Vous pouvez encore répondre avec { $cards-def }.
doubt-help = Cette aide vous fait perdre la partie : avec elle, { $players } { $count ->
    [one] gagne
   *[other] gagnent
}.
doubt-help-short = Cette aide ne suffit pas encore. Mais si le combat est gagné, vous perdez la partie face à { $players }.
doubt-play = Ce coup vous fait perdre la partie : il aide { $players } à gagner.
doubt-run = Vous pourriez gagner ce combat avec { $cards-def }.
doubt-charity = Vous avez trop de cartes, et le surplus ira à la Charité. Vous pouvez encore utiliser { $cards-def }.
deal-share = { $player } reçoit { $gains }
deal-order = { $turns ->
    [1] On choisit tour à tour, { $player } d’abord
   *[0] { $player } choisit d’abord
}
