//! A teacher on two computers does everything in any order, beside a model that knows nothing of ids
//! or trails: only which edition was made from which.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;

use super::transfer::exported;
use super::*;
use crate::play::save::Save;
use crate::play::transfer::{Import, Scope};

const WORDS: [&str; 7] = ["freind", "friend", "owl", "fox", "hen", "because", "yacht"];

#[derive(Clone, Copy, Debug)]
enum Step {
    Make,
    Edit,
    Undo,
    Duplicate,
    Delete,
    Export,
    Import(Scope),
    OpenLink,
    PupilFinishes,
    OpenHandIn,
    DeleteRow,
    Reload,
}

/// What a computer or an export should hold, as places in the world's editions and hand-ins.
#[derive(Clone, Debug, Default, PartialEq)]
struct Model {
    editions: BTreeSet<usize>,
    results: BTreeSet<usize>,
}

struct Computer {
    browser: Browser,
    classroom: Classroom<Browser>,
    model: Model,
}

#[derive(Default)]
struct World {
    /// Every edition that was ever saved, and the one that it was made from.
    editions: Vec<(List, Option<usize>)>,
    /// Each with the edition that it was played on.
    hand_ins: Vec<(HandIn, usize)>,
    exports: Vec<(Import, Model)>,
}

impl World {
    fn ancestors(&self, edition: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.editions[edition].1, |&it| self.editions[it].1)
    }

    fn first_edition(&self, edition: usize) -> usize {
        self.ancestors(edition).last().unwrap_or(edition)
    }

    fn learn(&self, model: &mut Model, editions: impl IntoIterator<Item = usize>) {
        model.editions.extend(editions);
        let replaced =
            BTreeSet::from_iter(model.editions.iter().flat_map(|&it| self.ancestors(it)));
        model.editions = &model.editions - &replaced;
    }

    /// Notes the one edition on a computer's shelf that has just been made.
    fn note_new(&mut self, computer: &mut Computer, parent: Option<usize>) {
        let is_new = |list: &List| self.editions.iter().all(|(old, _)| old != list);
        let mut new = computer.classroom.shelf().into_iter().map(|it| it.list).filter(is_new);
        let list = new.next().expect("it is on the shelf");
        self.editions.push((list, parent));
        self.learn(&mut computer.model, [self.editions.len() - 1]);
    }

    fn import(&self, computer: &mut Computer, (import, model): &(Import, Model), scope: Scope) {
        import.carry_out(scope, &Save::default(), &mut computer.classroom).unwrap();
        self.learn(&mut computer.model, model.editions.iter().copied());
        computer.model.results.extend(&model.results);
    }

    fn act(&mut self, computer: &mut Computer, step: Step, pick: Index, words: &str, now: Moment) {
        let (id, classroom) = (Id::of(now.0.into(), words), &mut computer.classroom);
        let among = |count: usize| (count > 0).then(|| pick.index(count));
        let on_shelf = among(computer.model.editions.len());
        let on_shelf = on_shelf.and_then(|it| computer.model.editions.iter().nth(it).copied());
        let shelved = on_shelf.map(|it| classroom.find(&self.editions[it].0).unwrap());
        match (step, on_shelf.zip(shelved)) {
            (Step::Make, _) => {
                classroom.add_own(&[named("Week", words).made(id, now)], now).unwrap();
                self.note_new(computer, None);
            }
            (Step::Edit, Some((old, shelved))) => {
                let new = named("Week", words).edited_from(&shelved.list, &[], now);
                classroom.add_own(&[new], now).unwrap();
                self.note_new(computer, Some(old));
            }
            (Step::Undo, Some((old, shelved))) if shelved.can_undo => {
                classroom.undo_edit(&shelved.list, now).unwrap();
                self.note_new(computer, Some(old));
            }
            (Step::Duplicate, Some((_, shelved))) => {
                classroom.duplicate(&shelved, |name, it| format!("{name}{it}"), (id, now)).unwrap();
                self.note_new(computer, None);
            }
            (Step::Delete, Some((old, shelved))) => {
                classroom.delete_list(shelved.list.edition());
                computer.model.editions.remove(&old);
            }
            (Step::Export, _) => self.exports.push(computer.export()),
            (Step::Import(scope), _) if !self.exports.is_empty() => {
                self.import(computer, pick.get(&self.exports), scope);
            }
            (Step::OpenLink, _) if !self.editions.is_empty() => {
                let linked = pick.index(self.editions.len());
                let list = classroom.to_play(through_link(&self.editions[linked].0));
                classroom.add_linked(&list, now).unwrap();
                self.learn(&mut computer.model, [linked]);
            }
            (Step::PupilFinishes, _) if !self.editions.is_empty() => {
                let (played, go) = (pick.index(self.editions.len()), self.hand_ins.len() as u32);
                let list = &self.editions[played].0;
                let misses = Vec::from_iter((0..list.entries().len()).map(|it| it as u8 % 2));
                self.hand_ins.push((hand_in(list, "Sam", go % 3, go, &misses), played));
            }
            (Step::OpenHandIn, _) if !self.hand_ins.is_empty() => {
                let opened = pick.index(self.hand_ins.len());
                let added = classroom.hand_in(std::slice::from_ref(&self.hand_ins[opened].0));
                assert_eq!(added, Ok(computer.model.results.insert(opened).into()));
            }
            (Step::DeleteRow, _) if !computer.model.results.is_empty() => {
                let table = pick.get(&tables(classroom)).clone();
                let row = pick.get(&table.rows);
                classroom.delete_row(table.key, row);
                computer.model.results.retain(|&it| self.hand_ins[it].0.result != row.result);
            }
            (Step::Reload, _) => *classroom = computer.browser.tab(),
            _ => {}
        }
    }

    /// Each edition and each result is there once, and a list's results are in one table.
    fn check(&self, Computer { classroom, model, .. }: &Computer) {
        let place = |list: List| self.editions.iter().position(|(it, _)| *it == list).unwrap();
        let mut editions = Vec::from_iter(classroom.shelf().into_iter().map(|it| place(it.list)));
        editions.sort_unstable();
        assert_eq!(editions, Vec::from_iter(model.editions.iter().copied()));

        let (mut results, mut lists) = (Vec::new(), BTreeSet::new());
        for table in tables(classroom) {
            let place =
                |result| self.hand_ins.iter().position(|(it, _)| it.result == result).unwrap();
            let rows = Vec::from_iter(table.rows.iter().map(|row| place(row.result.clone())));
            let own =
                BTreeSet::from_iter(rows.iter().map(|&it| self.first_edition(self.hand_ins[it].1)));
            assert!(own.len() == 1 && lists.insert(own) && table.knows_words());
            results.extend(rows);
        }
        results.sort_unstable();
        assert_eq!(results, Vec::from_iter(model.results.iter().copied()));
    }
}

impl Computer {
    fn new() -> Self {
        let browser = Browser::new();
        Self { classroom: browser.tab(), browser, model: Model::default() }
    }

    fn export(&self) -> (Import, Model) {
        (exported(&Save::default(), &self.classroom), self.model.clone())
    }
}

fn step() -> impl Strategy<Value = Step> {
    use Step::*;
    let [all, some] = [Scope::Everything, Scope::ListsAndResults].map(Import);
    prop::sample::select(vec![
        Make,
        Edit,
        Edit,
        Edit,
        Undo,
        Duplicate,
        Delete,
        Export,
        Export,
        all,
        some,
        OpenLink,
        OpenLink,
        PupilFinishes,
        PupilFinishes,
        OpenHandIn,
        OpenHandIn,
        DeleteRow,
        Reload,
    ])
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn nothing_is_lost_or_doubled_and_an_exchange_of_exports_leaves_both_the_same(
        steps in prop::collection::vec((0..2usize, step(), any::<Index>(), prop::sample::subsequence(&WORDS[..], 1..6)), 1..70),
        // The second computer's clock may be a day out.
        error in -86_400..86_400i32,
    ) {
        let (mut world, mut computers) = (World::default(), [Computer::new(), Computer::new()]);
        for ((at, step, pick, words), turn) in steps.into_iter().zip(0..) {
            let now = Moment((NOW.0 + 100 * turn).saturating_add_signed(error * at as i32));
            world.act(&mut computers[at], step, pick, &words.join(" "), now);
            world.check(&computers[at]);
        }
        let exports = [computers[1].export(), computers[0].export()];
        for (computer, export) in computers.iter_mut().zip(&exports) {
            world.import(computer, export, Scope::ListsAndResults);
            world.check(computer);
        }
        prop_assert_eq!(&computers[0].model, &computers[1].model);
        let [one, other] = computers.map(|it| BTreeSet::from_iter(homework(&it.classroom)));
        prop_assert_eq!(one, other);
    }
}
