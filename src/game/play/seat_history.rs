//! One colour's seat, and everyone who has sat in it.

use crate::game::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SeatHistory {
    /// Everyone who has had the seat, in the order in which they came.
    pub participants: Vec<Seat>,
    pub holder: Holder,
    /// The holders from whom the seat was taken over. The most recent is last.
    earlier: Vec<Holder>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Holder {
    /// An index into the participants.
    pub number: usize,
    /// The bot that plays for a person who has stepped out.
    pub cover: Option<Seat>,
}

impl SeatHistory {
    pub fn new(seat: Seat) -> Self {
        let holder = Holder { number: 0, cover: None };
        Self { participants: vec![seat], holder, earlier: Vec::new() }
    }

    /// Who plays from it now.
    pub fn seat(&self) -> &Seat {
        self.seat_under(&self.holder)
    }

    /// Who would play from it if it were given back.
    pub fn earlier_seat(&self) -> Option<&Seat> {
        self.earlier.last().map(|holder| self.seat_under(holder))
    }

    /// One person replacing another counts as a rename. A person who replaces a bot is the last
    /// person returning if the name is the same, and otherwise someone new.
    pub fn change(&mut self, seat: Seat) {
        let Holder { number, cover } = &mut self.holder;
        let owner = &mut self.participants[*number];
        match (owner.is_person(), seat.is_person()) {
            (true, false) => *cover = Some(seat),
            (true, true) if cover.is_some() && seat.name != owner.name => self.take_over(seat),
            (false, true) => self.take_over(seat),
            _ => (*owner, *cover) = (seat, None),
        }
    }

    pub fn take_over(&mut self, seat: Seat) {
        let new = Holder { number: self.participants.len(), cover: None };
        self.participants.push(seat);
        self.earlier.push(std::mem::replace(&mut self.holder, new));
    }

    /// `None` if nobody had it before.
    pub fn give_back(&mut self) -> Option<()> {
        self.earlier.pop().map(|holder| self.holder = holder)
    }

    fn seat_under<'a>(&'a self, holder: &'a Holder) -> &'a Seat {
        holder.cover.as_ref().unwrap_or(&self.participants[holder.number])
    }
}
