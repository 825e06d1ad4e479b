//! The messages that float over any screen, by the keys of their strings.

use crate::keyed::keyed;
use crate::records::Unreadable;

keyed! {
    pub(crate) enum Notice {
        Copied = "notice.copied",
        NotCopied = "notice.notCopied",
        Imported = "notice.imported",
        NotKept = "notice.notKept",
        /// It offers an undo.
        Replaced = "notice.replaced",
        Elsewhere = "notice.elsewhere",
        NeedsName = "notice.needsName",
        NameTaken = "notice.nameTaken",
        Locked = "notice.locked",
        Erased = "notice.erased",
        SetAside = "notice.setAside",
        BadSave = "notice.badSave",
        BadDeck = "notice.badDeck",
        NoLinks = "notice.noLinks",
        BadReplay = "notice.badReplay",
        IllegalReplay = "notice.illegalReplay",
        OtherDeck = "notice.otherDeck",
        Newer = "notice.newer",
        NoSound = "notice.noSound",
        NoVoice = "notice.noVoice",
        UnknownPad = "notice.unknownPad",
        AwaitingAd = "notice.awaitingAd",
        NoAd = "notice.noAd",
        Unrecorded = "notice.unrecorded",
        NoCredit = "notice.practice",
    }
}

impl Notice {
    /// Those that come in mid-round cover a part of it, so they go by themselves.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Replaced | Self::NoSound | Self::NoVoice | Self::UnknownPad)
    }

    pub fn of(fault: Unreadable, damaged: Self) -> Self {
        if fault == Unreadable::Newer { Self::Newer } else { damaged }
    }
}
