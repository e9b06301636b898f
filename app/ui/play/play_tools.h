#pragma once

#include "app/render/board_view.h"
#include "app/ui/play/pen.h"
#include "app/ui/play/play_actions.h"
#include "app/ui/play/play_view.h"
#include "core/play/assisted_moves.h"

namespace ninegrid {

class Notice;

/// Answers All notes and the entries of a play area's Tools menu, and keeps its note filter. While a tool
/// hides notes or changes what the digits do, a message says so and offers the way back.
class PlayTools : public QObject {
    Q_OBJECT

public:
    /// Whether a message offers to finish the last singles, which the menu does in any case.
    enum class Offers { Made, Withheld };

    PlayTools(const PlayActions& actions, Pen& pen, Notice& notice, QObject* parent);

    void present(const PlayView& view, Cell cursor, Offers offers);
    const NoteFilter& filter() const { return m_filter; }
    /// While one digit's notes are shown, a digit is pressed to look at it. False if the press is the pen's.
    bool takeDigit(Digit digit);

signals:
    void moveRequested(const ninegrid::Move& move);
    /// The filter or the pen's mode.
    void changed();

private:
    void noteAll(Noting noting);
    void putAway();
    QString explanation() const;
    void offerLastSingles(bool offered);

    const PlayActions& m_actions;
    Pen& m_pen;
    Notice& m_notice;
    NoteFilter m_filter;
    bool m_awaitsDigit = false;
    Sheet m_sheet;
    Cell m_cursor;
    std::optional<moves::WriteSeveral> m_lastSingles;
    /// So that an offer that the player has closed stays closed.
    bool m_offered = false;
};

} // namespace ninegrid
