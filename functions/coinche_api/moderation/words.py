"""The words that hide a name. Public lists flag everyday French, such as "bosser" or "folle"."""

from typing import Final

_INSULTS: Final = """
    con, conne, connard, connarde, conard, connasse, conasse, salope, salaud, salopard, pute,
    putain, petasse, pouffiasse, poufiasse, grognasse, batard, batarde, enfoire, enfoiree, encule,
    enculee, enculer, enculeur, fdp, ntm, fils de pute, ta gueule, nique ta, nique la, nique les,
    trou du cul, trouduc, merde, merdeux, bite, couille, branleur, branleuse, branlette, suceur,
    suceuse, porno, pedophile, violeur, fuck, fucker, fucking, motherfucker, shit, bitch, cunt,
    asshole, whore, slut
"""
_SLURS: Final = """
    pd, pede, tapette, tarlouze, tafiole, gouine, travelo, negre, negresse, negro, bamboula,
    bougnoule, bougnoul, bicot, youpin, youpine, youtre, chinetoque, niakoue, sale arabe,
    sale juif, sale juive, sale noir, sale noire, sale blanc, sale race, mort aux, gogol, triso,
    nazi, hitler, sieg heil, nigger, nigga, faggot
"""
_POSING_AS_THE_SITE: Final = """
    admin, administrateur, administratrice, moderateur, moderatrice, moderation, webmaster, staff,
    coinche officiel, coinche officielle, compte officiel, site officiel, equipe du site,
    responsable du site, support technique, pseudo masque, nom masque
"""

HIDDEN_WORDS: Final = tuple(
    " ".join(word.split())
    for words in (_INSULTS, _SLURS, _POSING_AS_THE_SITE)
    for word in words.split(",")
)
ALLOWED_WORDS: Final = ("pique nique", "mort aux atouts")
