//! Every sentence that is said about a game.

use super::missed::Missed;
use crate::{
    ClockKind, Ending, Glossary, Goal, Guess, Hint, Interrupt, Language, Named, Outcome, Player,
    PlayerTotals, Progress, Reason, Rules, Scoring, Sense, Settings, Shape, Share, Sharing,
    Solution, Standing, Verdict,
    game::winners,
    team_score,
    text::{self, counted, printable},
};

pub(super) const RESULT: &str = "Result";
pub(super) const SHARED_WORD: &str = "Found by another player too";
pub(super) const SHARED_WORDS: &str = "Shared, so they score for nobody";
pub(super) const SHARED_AND_COUNTED: &str = "Shared, and counted for each of them";
pub(super) const REFUSED_WORDS: &str = "Refused";
pub(super) const NEAR_MISSES: &str = "Near misses";
pub(super) const EXTRA: &str = " (an extra word)";
const BAR_SQUARES: usize = 10;
const MOST_NAMED_WINNERS: usize = 3;

/// `accepted, 1 point`, or why not.
pub fn verdict(guess: &Guess) -> String {
    if let Some(count) = guess.final_count {
        return format!("too late, the game ended with {}", counted(count, "correct word"));
    }
    match guess.verdict {
        Verdict::Accepted => format!("accepted, {}", counted(guess.points, "point")),
        Verdict::NotOnBoard => "not on the board".into(),
        other => other.name().replace('_', " "),
    }
}

/// Why a word is not on the board, if that is the verdict.
pub fn reason(guess: &Guess) -> Option<String> {
    let wrapping = ", and the board does not wrap round its edges";
    Some(obstacle(guess.reason.as_ref()?) + if guess.needs_wrapping { wrapping } else { "" })
}

fn obstacle(reason: &Reason) -> String {
    printable(&match reason {
        Reason::Missing(letter) => format!("the letter {letter} is missing"),
        Reason::InLongTile(letter, tile) => format!("{letter} is only part of the tile {tile}"),
        Reason::Twice(tile) => format!("it uses the {tile} tile twice"),
        Reason::TwiceInARow(tile) => format!("it uses the {tile} tile twice in a row"),
        Reason::Diagonal(from, to) => format!("the step from {from} to {to} is diagonal"),
        Reason::Apart { start, last, next } if last == next => {
            format!("the {last} of {start} touches no other {next}")
        }
        Reason::Apart { start, last, next } if start == last => {
            format!("{last} and {next} do not touch")
        }
        Reason::Apart { start, last, next } => {
            format!("after {start}, {last} and {next} do not touch")
        }
    })
}

/// The verdict, with its reason if it has one.
pub fn explained(guess: &Guess) -> String {
    match reason(guess) {
        Some(why) => format!("{}; {why}", verdict(guess)),
        None => verdict(guess),
    }
}

/// `ware: accepted, 1 point`
pub fn guess(guess: &Guess) -> String {
    format!("{}: {}", printable(guess.shown()), explained(guess))
}

/// A verdict with what followed from it: seconds gained, or the strikes that are left.
pub(super) fn verdict_on_screen(
    judged: &Guess,
    gained: f64,
    first_find: Option<&Guess>,
    strikes_left: Option<usize>,
    is_extra: bool,
) -> String {
    let more = match (first_find, strikes_left) {
        _ if gained > 0.0 => format!(", +{} s", seconds(gained)),
        (Some(first), _) if first.player != judged.player => {
            format!("; {} found it", printable(&first.player))
        }
        (Some(first), _) if first.shown() != judged.shown() => {
            format!("; it is the same word here as {}", first.shown())
        }
        (_, Some(left @ 1..)) => format!(" ({})", strikes(left)),
        _ => String::new(),
    };
    guess(judged) + &more + if is_extra { EXTRA } else { "" }
}

/// The refusals come first, as the accepted words are also listed beside the board.
pub(super) fn several_verdicts(accepted: &[&Guess], refused: &[&Guess]) -> String {
    let refusal = |guess: &&Guess| format!("{}: {}", printable(guess.shown()), verdict(guess));
    let words: Vec<_> = accepted.iter().map(|guess| guess.shown()).collect();
    let acceptance = (!words.is_empty()).then(|| format!("accepted: {}", words.join(", ")));
    refused.iter().map(refusal).chain(acceptance).collect::<Vec<_>>().join("; ")
}

/// A clue to a word, or that no word is left.
pub fn hint(hint: Option<&Hint>) -> String {
    let Some(Hint { word, shown, path }) = hint else {
        return "No everyday word is left to find.".into();
    };
    let letters: Vec<&str> = text::letters(word)
        .enumerate()
        .map(|(index, letter)| if index < *shown { letter } else { "_" })
        .collect();
    let (row, column) = path
        .first()
        .map_or((1, 1), |&(row, column)| (row.saturating_add(1), column.saturating_add(1)));
    format!(
        "Try {} ({}, from row {row}, column {column})",
        letters.join(" "),
        counted(letters.len(), "letter")
    )
}

/// `2:59`, or `untimed`. A second that has begun counts as whole.
pub(super) fn clock(seconds: Option<f64>) -> String {
    let Some(whole) = seconds.map(|seconds| seconds.ceil() as u64) else { return "untimed".into() };
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// Rounded, so that three times 0.1 is 0.3.
fn seconds(seconds: f64) -> f64 {
    (seconds * 1e6).round() / 1e6
}

fn bonus(for_each_point: f64) -> Option<String> {
    (for_each_point > 0.0).then(|| format!("+{} s a point", seconds(for_each_point)))
}

fn sharing(sharing: Sharing, has_several: bool) -> Option<String> {
    match sharing {
        Sharing::Count if has_several => Some("shared words count".into()),
        Sharing::Together if has_several => Some("one team".into()),
        _ => None,
    }
}

fn strikes(left: usize) -> String {
    format!("{} left", counted(left, "strike"))
}

/// `casual rules`, or `casual rules with letter values` for a preset that was changed.
pub(super) fn rules(rules: &Rules) -> String {
    let Some((name, preset)) = rules.preset() else { return "custom rules".into() };
    let scoring = match rules.scoring.name() {
        _ if rules.scoring.is_by_letter() => "letter values".into(),
        Some(name) => format!("{name} scoring"),
        None => "a table of points".into(),
    };
    let length = format!("words of {} or more", counted(rules.min_length, "letter"));
    match (rules.scoring == preset.scoring, rules.min_length == preset.min_length) {
        (true, true) => format!("{name} rules"),
        (false, true) => format!("{name} rules with {scoring}"),
        (true, false) => format!("{name} rules with {length}"),
        (false, false) => format!("{name} rules with {scoring} and {length}"),
    }
}

/// `casual rules, in French, +3 s a point, 2 strikes left`
pub(super) fn terms(settings: &Settings, players: usize, strikes_left: Option<usize>) -> String {
    joined([
        Some(if settings.is_puzzle { "puzzle".into() } else { rules(&settings.rules) }),
        language_name(settings.words.language()).map(|name| format!("in {name}")),
        (settings.clean && !settings.is_puzzle).then(|| "no rude words".into()),
        (!settings.practice.is_empty())
            .then(|| format!("{} to practise", counted(settings.practice.len(), "word"))),
        sharing(settings.sharing, players != 1),
        bonus(settings.limits.bonus.as_secs_f64()),
        strikes_left.map(strikes),
    ])
}

/// How a word is made, in under 80 columns.
pub(super) fn how_to_play(rules: &Rules) -> String {
    let least =
        if rules.min_length > 1 { format!("{} or more ", rules.min_length) } else { "".into() };
    let steps = if rules.diagonals { "diagonals too" } else { "but not diagonally" };
    let reuse = if rules.reuse { "You may use a tile again." } else { "No tile twice in a word." };
    format!("Join {least}touching letters, {steps}. {reuse}")
}

pub(super) fn status(ending: Option<Ending>, is_paused: bool) -> &'static str {
    match ending {
        Some(Ending::Time) => "Time is up!",
        Some(Ending::Strikes) => "That was the last strike!",
        Some(Ending::Goal) => "You found them all!",
        Some(Ending::Stop | Ending::Cancel) => "Game over",
        None if is_paused => "Paused",
        None => "",
    }
}

pub(super) fn goal_word(goal: Goal) -> &'static str {
    match goal {
        Goal::Familiar => "familiar word",
        Goal::All => "word",
    }
}

/// `12 of 31 familiar words left`
pub(super) fn words_left(progress: &Progress) -> String {
    format!("{} of {} left", progress.left.len(), counted(progress.total, goal_word(progress.goal)))
}

/// `5 letters: 3`
pub(super) fn left_of_length(letters: usize, words: usize) -> String {
    format!("{}: {words}", counted(letters, "letter"))
}

/// `3 words, 4 points`
pub(super) fn own_tally(words: usize, points: u64) -> String {
    format!("{}, {}", counted(words, "word"), counted(points, "point"))
}

/// What stands before a lone person's words during the game. It has what no other line says.
pub(super) fn own_words(outcome: &Outcome, own: &Standing) -> String {
    match (&outcome.standings[..], &outcome.progress) {
        ([_], Some(_)) => format!("{}:", own_tally(own.words.len(), own.score)),
        ([_], None) => format!("{}:", counted(own.words.len(), "word")),
        _ => "Your words:".into(),
    }
}

/// `ware (ann)`
pub(super) fn word_of(guess: &Guess) -> String {
    format!("{} ({})", guess.shown(), printable(&guess.player))
}

/// `ann: 3 words`
pub(super) fn tally(name: &str, words: usize) -> String {
    format!("{}: {}", printable(name), counted(words, "word"))
}

fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// `ann, bob and eve`
pub(super) fn in_a_row(names: &[&str]) -> String {
    printable(&match names {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    })
}

/// `4x4, casual rules, 3:00, French, hard bot`
pub fn kind(settings: &Settings, interrupt: Interrupt) -> String {
    let Settings { limits, is_puzzle, .. } = *settings;
    let words = match settings.words.name(interrupt).map(|name| (name.common, name.clean)) {
        None => Some("own"),
        Some((true, _)) => Some("common"),
        Some((false, true)) => Some("clean"),
        Some((false, false)) => None,
    };
    let mut levels: Vec<_> =
        settings.players.iter().filter_map(Player::level).map(Named::name).collect();
    levels.sort();
    let people = settings.players.len() - levels.len();
    let bots = if levels.len() > 1 { "bots" } else { "bot" };
    let parts = [
        settings.shape.map(|shape| shape.to_string()),
        Some(if is_puzzle { "puzzle".into() } else { rules(&settings.rules) }),
        (!is_puzzle).then(|| clock(limits.duration.map(|time| time.as_secs_f64()))),
        (settings.clock == ClockKind::Manual).then(|| "manual clock".into()),
        settings.goal.filter(|_| !is_puzzle).map(|goal| format!("find every {}", goal_word(goal))),
        language_name(settings.words.language()).map(str::to_owned),
        words.map(|which| format!("{which} words")),
        bonus(limits.bonus.as_secs_f64()),
        limits.strikes.map(|strikes| counted(strikes, "strike")),
        (people > 1).then(|| format!("{people} people")),
        sharing(settings.sharing, settings.players.len() > 1),
        (!levels.is_empty()).then(|| format!("{} {bots}", levels.join(" and "))),
    ];
    printable(&joined(parts))
}

/// `None` for English, which goes without saying.
fn language_name(code: Option<&str>) -> Option<&'static str> {
    Some(Language::named(code?).ok()??.name)
}

/// `hope (verb): expect and wish`
pub fn sense(sense: &Sense) -> String {
    let mark = if sense.source == "model" { " [model-written]" } else { "" };
    printable(&format!("{} ({}): {}{mark}", sense.lemma, sense.part_of_speech, sense.text))
}

/// What a review says that a word means.
pub(super) fn meaning(outcome: &Outcome, word: &str, glossary: &mut Glossary) -> String {
    outcome
        .meaning(word, glossary)
        .map_or_else(|| no_meaning(outcome).into(), |found| sense(&found))
}

pub(super) fn no_meaning(outcome: &Outcome) -> &'static str {
    match outcome.is_english() {
        true => "There is no definition of this word.",
        false => "Definitions are in English only.",
    }
}

/// `found by ann, bob`, or `missed`
pub(super) fn fate(finders: &[&str], near: Option<&str>) -> String {
    match (finders, near) {
        ([], Some(found)) => format!("missed, and only a step from {found}"),
        ([], None) => "missed".into(),
        _ => printable(&format!("found by {}", finders.join(", "))),
    }
}

/// The first line of what is printed when a game ends.
pub(super) fn game_over(standings: &[Standing], is_cut_short: bool) -> String {
    match standings {
        [only] if only.is_bot => {
            format!("GAME OVER; {} had {} correct guesses", printable(&only.name), only.words.len())
        }
        [only] => format!("GAME OVER; you had {} correct guesses", only.words.len()),
        _ if is_one_team(standings) => {
            let words: usize = standings.iter().map(|standing| standing.words.len()).sum();
            format!("GAME OVER; your team had {words} correct guesses")
        }
        _ => format!("GAME OVER; {}", who_won(standings, is_cut_short)),
    }
}

/// Whether there is a team, with nobody to play against.
fn is_one_team(standings: &[Standing]) -> bool {
    !standings.is_empty() && standings.iter().all(Standing::is_in_team)
}

fn who_won(standings: &[Standing], is_cut_short: bool) -> String {
    let team: Vec<_> =
        standings.iter().filter(|one| one.is_in_team()).map(|one| &one.name).collect();
    let mut winners = winners(standings, is_cut_short);
    if team.len() > 1 && winners.contains(&&**team[0]) {
        winners.retain(|&name| team.iter().all(|member| *member != name));
        winners.insert(0, "the team");
    }
    match &winners[..] {
        _ if is_cut_short => "ended early with no winner".into(),
        [] if standings.is_empty() => "nobody played".into(),
        [] => "nobody scored".into(),
        ["you"] => "you win".into(),
        [only] => format!("{} wins", printable(only)),
        many if many.len() > MOST_NAMED_WINNERS => format!("{} players tie", many.len()),
        several => format!("{} tie", in_a_row(several)),
    }
}

/// `3 points (4 words, 2 unique)`
pub(super) fn standing(standing: &Standing) -> String {
    let (score, words) = (counted(standing.score, "point"), counted(standing.words.len(), "word"));
    let unique = format!("{} unique", standing.unique_words.len());
    format!("{score} ({})", joined([Some(words), (!standing.is_in_team()).then_some(unique)]))
}

/// `12 words, 15 points, standard rules`
pub fn solution(solution: &Solution) -> String {
    let totals = own_tally(solution.spellings().len(), solution.score());
    format!("{totals}, {}", rules(solution.rules()))
}

/// `5 letters, 2 points each`
pub(super) fn length_group(letters: usize, scoring: &Scoring) -> String {
    let points = format!("{} each", counted(scoring.of_length(letters), "point"));
    joined([Some(counted(letters, "letter")), (!scoring.is_by_letter()).then_some(points)])
}

/// `7 of 120 points`, or `ann wins`
pub(super) fn headline(outcome: &Outcome) -> String {
    let has_no_rival = outcome.standings.len() == 1 || is_one_team(&outcome.standings);
    if let Some(progress) = outcome.progress.as_ref().filter(|_| has_no_rival) {
        let words = counted(progress.total, goal_word(progress.goal));
        return format!("{} of {words} found", progress.found());
    }
    match &outcome.standings[..] {
        [only] if outcome.is_interim => format!("{} so far", counted(only.score, "point")),
        [only] => format!("{} of {}", only.score, counted(outcome.solution.score(), "point")),
        _ if outcome.is_interim => "still playing".into(),
        team if is_one_team(team) => {
            let possible = counted(outcome.solution.score(), "point");
            format!("{} of {possible} for the team", team_score(team))
        }
        standings => who_won(standings, outcome.is_cut_short),
    }
}

/// `ann wins, casual rules`
pub fn title(outcome: &Outcome) -> String {
    format!("{}, {}", headline(outcome), rules(outcome.solution.rules()))
}

/// `Found 3 of 40 everyday words (8%) and 4 of 120 in all (3%).`
pub(super) fn shares(outcome: &Outcome) -> String {
    if outcome.found().total == 0 {
        return "This board has no words.".into();
    }
    let share = |share: Share, what| {
        format!("{} of {} {what} ({:.0}%)", share.found, share.total, 100.0 * share.fraction())
    };
    let found = if outcome.standings.len() == 1 { "Found" } else { "Together, found" };
    if outcome.everyday_count == 0 {
        let none = if outcome.is_rated() { " None is an everyday word." } else { "" };
        return format!("{found} {}.{none}", share(outcome.found(), "words"));
    }
    format!(
        "{found} {} and {}.",
        share(outcome.found_everyday(), "everyday words"),
        share(outcome.found(), "in all")
    )
}

/// What stands before the missed everyday words in text, and before the others.
pub(super) fn missed_labels(is_rated: bool) -> [&'static str; 2] {
    ["Missed, everyday:", if is_rated { "Missed, rarer:" } else { "Missed:" }]
}

/// The same, as headings.
pub(super) fn missed_headings(is_rated: bool, rare: usize) -> [String; 2] {
    let rarer = format!("{} missed", counted(rare, "rarer word"));
    ["Missed everyday words".into(), if is_rated { rarer } else { "Missed words".into() }]
}

/// What stands before the words that were near a found one.
pub(super) fn near_miss(outcome: &Outcome, found: &str) -> String {
    match outcome.people().count() {
        1 => format!("you found {found}, but missed"),
        _ => format!("{found} was found, but not"),
    }
}

/// The heading of the goal's missed words, some of which may be among the near misses.
pub(super) fn goal_missed(missed: &Missed) -> &'static str {
    if missed.near.is_empty() { "Left to find" } else { "Also left to find" }
}

/// `Practice words: you found ware, and missed pry and yaw.`
pub(super) fn practice(found: &[&str], missed: &[&str]) -> String {
    match (in_a_row(found), in_a_row(missed)) {
        _ if found.is_empty() && missed.is_empty() => String::new(),
        (_, missed) if found.is_empty() => format!("Practice words: you missed {missed}."),
        (found, _) if missed.is_empty() => format!("Practice words: you found {found}. Well done!"),
        (found, missed) => format!("Practice words: you found {found}, but missed {missed}."),
    }
}

pub(super) fn more(count: usize) -> String {
    format!("and {count} more")
}

pub(super) fn new_best(score: u64, old_best: u64, kind: &str) -> String {
    let before = if old_best > 0 { format!(", up from {old_best}") } else { String::new() };
    format!("A new best: {}{before} ({kind})", counted(score, "point"))
}

/// How a game went, with none of its words or letters.
pub(super) fn share_line(totals: &PlayerTotals, name: &str, has_bar: bool) -> String {
    let share = totals.share;
    let words = match totals.of_goal {
        Some((found, total)) => format!("{found} of {}", counted(total, "word")),
        None => counted(totals.words, "word"),
    };
    let parts = joined([
        Some(words),
        (totals.people == 1).then(|| counted(totals.score, "point")),
        (totals.hints > 0).then(|| counted(totals.hints, "hint")),
    ]);
    let nearest = (share * BAR_SQUARES as f64).round_ties_even() as usize;
    let filled = nearest.max(usize::from(share > 0.0));
    let bar = format!(" {}{}", "🟩".repeat(filled), "⬜".repeat(BAR_SQUARES - filled));
    let bar = if has_bar { &bar } else { "" };
    format!("Boggle {name}: {parts}{bar} {:.0}%", 100.0 * share)
}

/// What a share line calls a game: `4x4`, `daily 2026-12-25` or `puzzle 2026-12-25 in French`.
pub(super) fn name_to_share(shape: Shape, settings: &Settings, daily: Option<&str>) -> String {
    let name = match (daily.map(printable), settings.is_puzzle) {
        (Some(date), true) => format!("puzzle {date}"),
        (Some(date), false) => format!("daily {date}"),
        (None, true) => format!("puzzle {shape}"),
        (None, false) => shape.to_string(),
    };
    match language_name(settings.words.language()) {
        Some(language) => format!("{name} in {language}"),
        None => name,
    }
}
