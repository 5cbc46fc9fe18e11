### Translated by a language model. No native speaker has checked it.

doubt-pass = Om du passar vinner { $players } spelet. Du kan fortfarande försöka med { $cards }.
doubt-last-chance = Det här kortet kan avsluta spelet. Du kan fortfarande svara med { $cards }.
doubt-help = Med den här hjälpen förlorar du spelet: då vinner { $players }.
doubt-help-short = Hjälpen räcker inte än. Men om striden vinns förlorar du spelet mot { $players }.
doubt-play = Så förlorar du spelet: det hjälper { $players } till segern.
doubt-run = Du kan vinna striden med { $cards }.
doubt-charity = Du har för många kort, och överskottet blir allmosor. Du kan fortfarande använda { $cards }.
deal-share = { $player } får { $gains }
deal-order = { $turns ->
    [1] De väljer varannan gång, { $player } först
   *[0] { $player } väljer först
}
