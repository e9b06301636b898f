#pragma once

#include <QRect>

namespace ninegrid {

/// What a strip gets in a window that is too low for the height that it asks for.
inline constexpr int foldedStripHeight = 28;

/// How much room the parts of a game ask for. Zero means that the part is absent.
struct PlayNeeds {
    int actionKeys = 0;
    int commandsWidth = 0;
    int stripHeight = 0;
    /// When it lies under the board.
    int summaryHeight = 0;
    /// A page has given the game its margins and a title, in place of the status line.
    bool framed = false;
    /// A setter's words, which get what room the board cannot use.
    bool longRules = false;
};

/// Where the parts of a game go. The controls stand beside the board or under it, whichever leaves the
/// board larger.
struct PlayLayout {
    enum class Controls { Beside, Under };

    Controls controls = Controls::Beside;
    QRect board;
    QRect strip;
    QRect status;
    QRect commands;
    QRect pad;
    QRect actionKeys;
    int padColumns = 3;
    int actionColumns = 4;
    QRect messages;
    /// A place of their own, where the window has room to spare. Otherwise they share that of the messages.
    QRect rules;
    /// Takes the place of the pad, the keys and the messages.
    QRect summary;
    /// It is two low rows.
    bool padFolded = false;

    /// Gives the messages this height, as far as it can. The board and the action keys stay in view. Beside a
    /// game no key moves, so that Hint can be pressed again and again: only the commands give way. Elsewhere
    /// the pad folds, or in a small window gives way.
    void makeRoomForMessages(int height, qreal zoom);
    /// Gives the messages room for several rows of a list. In a small window the pad and keys give way.
    void makeRoomForList(qreal zoom);
};

/// At a zoom, it is the layout of a smaller window, magnified.
PlayLayout layOutPlay(QSize size, const PlayNeeds& needs, qreal zoom = 1);

} // namespace ninegrid
