//! Expert's weights and the book of puzzles, which are fetched behind the first screen.

use std::time::Duration;

use dioxus::prelude::*;

use super::LiveSession;
use crate::bot::expert::Network;
use crate::coach::Book;
use crate::platform::sleep;
use crate::table::Weights;

/// How long anything waits for a download that is still going.
const PATIENCE: Duration = Duration::from_secs(6);
const LONGEST_PAUSE: Duration = Duration::from_secs(16);

impl LiveSession {
    /// Tries until they have come.
    pub async fn load_weights(mut self) {
        let impatience = spawn(async move {
            sleep(PATIENCE).await;
            self.weights.set(Weights::Missing);
        });
        let mut pause = Duration::from_secs(1);
        let (network, book) = loop {
            if let Some(both) = fetch().await {
                break both;
            }
            self.weights.set(Weights::Missing);
            sleep(pause).await;
            pause = LONGEST_PAUSE.min(2 * pause);
        };
        impatience.cancel();
        self.book.set(Some(book));
        self.weights.set(Weights::Ready(network));
    }

    pub fn lacks_weights(self) -> bool {
        matches!((self.weights)(), Weights::Missing)
    }

    /// `None` until the weights have come.
    pub fn network(self) -> Option<&'static Network> {
        match (self.weights)() {
            Weights::Ready(network) => Some(network),
            Weights::Loading | Weights::Missing => None,
        }
    }
}

/// `cargo xtask` names a folder for the web app's two files, which keeps them out of the first
/// download. Any other build has them built in.
async fn fetch() -> Option<(&'static Network, Book)> {
    #[cfg(not(feature = "native"))]
    if let Some(folder) = option_env!("LUDO_EXPERT") {
        for afresh in [false, true] {
            let file =
                async |name| crate::platform::fetch(&format!("{folder}/{name}"), afresh).await;
            let network = Network::from_file(&file("expert.bin").await?);
            if let (Ok(network), Ok(book)) =
                (network, String::from_utf8_lossy(&file("puzzles.txt").await?).parse())
            {
                return Some((Box::leak(Box::new(network)), book));
            }
        }
        return None;
    }
    Some((Network::built_in(), Book::BUILT_IN.parse().ok()?))
}
