"""The words that bots draw on. A seed gives the same bots for good, so nothing here may change."""

import re

from english import scowl

SPELLINGS = ["english", "american", "variant_1"]
LARGEST_SIZE = 50

# Everyday words that SCOWL lacks, files as abbreviations or ranks as rare. Model-labelled.
ADDED = """
    abs admin admins app apps aw bio bios bot bots bro bros chatbot chatbots dropdown
    dropdowns gif gifs hangry intro intros livestream livestreams mag mags maths max med
    meds morph morphs ok onesie onesies prelim prelims sec secs stat stats staycation
    staycations sudoku tech techs unfollow unfollowed unfollows upvote upvoted upvotes
    downvote downvoted downvotes vlog vlogger vloggers vlogs vocab wifi
"""

# Model-labelled. A word that is found offensive later is dropped from a plan after it is drawn.
LEFT_OUT = re.compile(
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


def words() -> set[str]:
    sizes = scowl.sizes(SPELLINGS)
    listed = {word for word, size in sizes.items() if size <= LARGEST_SIZE} | set(ADDED.split())
    return {word for word in listed if not LEFT_OUT.fullmatch(word)}
