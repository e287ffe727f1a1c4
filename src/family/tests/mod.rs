mod draft;
mod own_sets;

use super::*;
