//! The baseline for `make bench`: recursion over a 26-way trie, under `standard` rules.
//!
//! It takes a word list's path, and square boards on standard input. It prints their total
//! score and the seconds of its fastest pass. It shares no code with the library.

use std::{env, fs, io, time::Instant};

#[derive(Clone, Default)]
struct Node {
    children: [u32; 26],
    points: u32,
    /// The last board that this word was found on.
    found_on: u32,
}

struct Search {
    trie: Vec<Node>,
    neighbors: Vec<Vec<usize>>,
    used: Vec<bool>,
    board_number: u32,
}

impl Search {
    fn add(&mut self, word: &str) {
        let mut node = 0;
        for letter in word.bytes().map(|byte| usize::from(byte - b'a')) {
            if self.trie[node].children[letter] == 0 {
                self.trie[node].children[letter] = self.trie.len() as u32;
                self.trie.push(Node::default());
            }
            node = self.trie[node].children[letter] as usize;
        }
        self.trie[node].points = [0, 0, 0, 1, 1, 2, 3, 5, 11][word.len().min(8)];
    }

    fn score(&mut self, board: &[u8]) -> u64 {
        self.board_number += 1;
        (0..board.len()).map(|cell| self.visit(board, cell, 0)).sum()
    }

    fn visit(&mut self, board: &[u8], cell: usize, parent: usize) -> u64 {
        let child =
            |node: usize, letter: u8| self.trie[node].children[usize::from(letter - b'a')] as usize;
        let node = match child(parent, board[cell]) {
            0 => 0,
            node if board[cell] == b'q' => child(node, b'u'),
            node => node,
        };
        if node == 0 {
            return 0;
        }
        let mut score = 0;
        if self.trie[node].points > 0 && self.trie[node].found_on != self.board_number {
            self.trie[node].found_on = self.board_number;
            score += u64::from(self.trie[node].points);
        }
        self.used[cell] = true;
        for index in 0..self.neighbors[cell].len() {
            let next = self.neighbors[cell][index];
            if !self.used[next] {
                score += self.visit(board, next, node);
            }
        }
        self.used[cell] = false;
        score
    }
}

fn main() -> io::Result<()> {
    let words = fs::read_to_string(env::args().nth(1).expect("the path of a word list"))?;
    let boards: Vec<String> = io::stdin().lines().collect::<Result<_, _>>()?;
    let side = boards[0].len().isqrt();
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side).max((a % side).abs_diff(b % side)) == 1;
    let neighbors = (0..side * side).map(|a| (0..side * side).filter(|&b| touch(a, b)).collect());
    let mut search = Search {
        trie: vec![Node::default()],
        neighbors: neighbors.collect(),
        used: vec![false; side * side],
        board_number: 0,
    };
    words.split_whitespace().for_each(|word| search.add(word));

    let (mut total, mut fastest) = (0, f64::MAX);
    for _ in 0..3 {
        let start = Instant::now();
        total = boards.iter().map(|board| search.score(board.as_bytes())).sum();
        fastest = fastest.min(start.elapsed().as_secs_f64());
    }
    println!("{total} {fastest}");
    Ok(())
}
