"""Make common.txt, rare.txt and NOTICE from Debian's `scowl` package.

    sudo apt-get install scowl
    python dict/build.py

The lists of words to drop, add and demote are model-labelled.
"""

import re
import shutil
import unicodedata
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICES = Path("/usr/share/doc/scowl/copyright")
HERE = Path(__file__).parent

COMMON_SPELLINGS = ["english", "american", "variant_1"]
OTHER_SPELLINGS = [
    "british",
    "british_z",
    "variant_2",
    "variant_3",
    "british_variant_1",
    "british_variant_2",
]

# Letter plurals and unit symbols.
DROPPED = """
    bs cs ds fs gs hs js ks ls ms ns ps qs rs ss ts ws xs ys zs
    aeq csc csch dkl hhd kb lm ln lx mb mf
"""

# Everyday words that SCOWL lacks, files as abbreviations or ranks as rare.
ADDED_COMMON = """
    abs admin admins app apps aw bio bios bot bots bro bros chatbot chatbots dropdown
    dropdowns gif gifs hangry intro intros livestream livestreams mag mags maths max med
    meds morph morphs ok onesie onesies prelim prelims sec secs stat stats staycation
    staycations sudoku tech techs unfollow unfollowed unfollows upvote upvoted upvotes
    downvote downvoted downvotes vlog vlogger vloggers vlogs vocab wifi
"""

# Clipped and recent words that word games allow.
ADDED_RARE = """
    aa ab abamp ae aff al alt ar att aux ave bal bestie besties bo cert col comp config
    configs consol cor cos cosec cotan covid cum dag dal del dev dol dom dup ecommerce ed
    eds eff el emf eng esports ew eww fas fav favs fem gen glamping guar hist hm hon hyp
    incog jun jus lang lat lav lex li lin ling litho mach matcha mem mixt mm mo mol mon mor
    mos mun mus nom nos oe op os pam para ped pend perp phon phot photog plat prog pseud psi
    rad rec reg rem res ret rom sae scot sculp sel sen ser soph syn tel therm tinct trans
    trop var vert vis
"""

# Slurs and profanity stay playable, but hints and bots draw on the common list.
DEMOTED = re.compile(
    r"""
    .*(fuck|shit|cocksuck|asshole|arsehole|goddam).*
    | (bitch|bugger|cunt|douche|fag|gyps[iy]|nigg[ae]|piss|porn|slut|whor(?!l)).*
    | (arse|ass|jackass|mulatto|dago|negro|negress|jewess)(e?s)?
    | (bastard|blowjob|bollock|boner|boob|chink|cock|coolie|coon|cum|darkie|dick|dickhead
       |dike|dildo|dyke|gook|gringo|homo|honkie|hooker|hussy|injun|jap|kike|kraut|midget
       |milf|mongoloid|prick|rapist|redneck|redskin|schmuck|spastic|spic|squaw|tit|turd
       |twat|wanker|wetback|wop)s?
    | (damn|fart|queer|retard|wank)(s|ed|ing)?
    | (crap|gyp|shag)(s|[pg]ed|[pg]ing)?
    | rap(e|es|ed|ing) | (crapp|horn)(y|ier|iest) | crappers? | (boob|honk|puss|titt)(y|ies)
    | cumming | hussies | mongolism | negroid
    """,
    re.VERBOSE,
)


def scowl_words(spellings: list[str], largest_size: int) -> set[str]:
    words: set[str] = set()
    for spelling in spellings:
        for path in SCOWL.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= largest_size:
                decomposed = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
                words.update(re.sub("[\u0300-\u036f]", "", decomposed).split())
    return {word for word in words if re.fullmatch("[a-z]{2,}", word)} - set(DROPPED.split())


def main() -> None:
    shutil.copyfile(SCOWL_NOTICES, HERE / "NOTICE")
    common = scowl_words(COMMON_SPELLINGS, 50) | set(ADDED_COMMON.split())
    every = scowl_words(COMMON_SPELLINGS + OTHER_SPELLINGS, 80) | common | set(ADDED_RARE.split())
    common = {word for word in common if not DEMOTED.fullmatch(word)}
    for name, words in [("common.txt", common), ("rare.txt", every - common)]:
        (HERE / name).write_text("".join(f"{word}\n" for word in sorted(words)), encoding="ascii")
        print(f"{name}: {len(words):,} words")


if __name__ == "__main__":
    main()
