//! Expert's weights, which are fetched behind the first screen.

use std::time::Duration;

use dioxus::prelude::*;
use dioxus_sdk::time::sleep;

use super::LiveSession;
use crate::bot::expert::Network;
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
        let network = loop {
            if let Some(network) = fetch().await {
                break network;
            }
            self.weights.set(Weights::Missing);
            sleep(pause).await;
            pause = LONGEST_PAUSE.min(2 * pause);
        };
        impatience.cancel();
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

/// `cargo xtask` names a file for the web app's weights, which keeps them out of the first
/// download. Any other build has them built in.
async fn fetch() -> Option<&'static Network> {
    #[cfg(not(feature = "native"))]
    if let Some(address) = option_env!("LUDO_WEIGHTS") {
        for afresh in [false, true] {
            if let Ok(network) = Network::from_file(&crate::platform::fetch(address, afresh).await?)
            {
                return Some(Box::leak(Box::new(network)));
            }
        }
        return None;
    }
    Some(Network::built_in())
}
