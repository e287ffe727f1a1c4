//! Expert's weights.

use dioxus::prelude::*;

use super::LiveSession;
use crate::bot::expert::Network;

impl LiveSession {
    /// `None` if the weights could not be fetched. The next call tries again.
    pub async fn weights(mut self) -> Option<&'static Network> {
        if self.network.read().is_none() {
            let fetched = fetch().await;
            let network = self.network.cloned().or(fetched);
            self.network.set(network);
            self.lacks_weights.set(network.is_none());
        }
        self.network.cloned()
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
