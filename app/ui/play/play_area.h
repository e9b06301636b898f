#pragma once

#include "app/render/board_view.h"
#include "app/storage/settings.h"
#include "app/ui/play/pen.h"
#include "app/ui/play/play_actions.h"
#include "app/ui/play/play_layout.h"
#include "app/ui/play/play_view.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace ninegrid {

class ActionKey;
class BoardWidget;
class Notice;
class PadKey;
class PlayTools;
class RulesPanel;
class StatusLine;
class SumLine;

/// The board with its pad, keys and status line: the input that both games share. It keeps the selection
/// and the pen, and asks for moves. Its owner rules on them, and answers Undo, Redo, Check, Hint and Pause.
class PlayArea : public QWidget {
    Q_OBJECT

public:
    /// Places for the owner's widgets. Each takes room only while it is not hidden.
    enum class Slot {
        Strip,   ///< Under the board, at the height of its size hint.
        Hint,    ///< Where messages go, with more room if it needs more height. The notice covers it,
                 ///< and Escape is passed to it.
        Steps,   ///< The same for a list, while that is hidden.
        Cover,   ///< Centred on the board, at its size hint.
        Summary, ///< In place of the pad and keys, once the stage is Finished.
        News     ///< Where messages go, in the room that they leave.
    };

    explicit PlayArea(QWidget* parent = nullptr);

    void applySettings(const Settings& settings);
    /// Shows the actions that the game allows, and hides the others.
    void setAids(Aids aids);
    void setView(const PlayView& view);
    const Sheet& sheet() const { return m_view.sheet; }
    /// A quiet line at the foot of the place for messages, while there is no hint. It may be empty.
    void setFootnote(const QString& text);
    /// States the puzzle's title, setter and rules, if it has any to state, while the board is in view.
    void setRules(const Layout& layout);
    void setOverlay(const Overlay& overlay);
    const Selection& selection() const { return m_selection; }
    /// Does not emit selectionChanged().
    void setSelection(const Selection& selection);

    /// These act as if the player had. The last two select their cell.
    void choose(const Selection& selection);
    void request(const std::optional<Move>& move);
    void requestWrite(Candidate entry);
    void requestErase(Cell cell);

    /// Adopts the widget and leaves it hidden.
    void place(Slot slot, QWidget* widget);
    /// A key of the owner's, after the others.
    void addKey(QAction* action);
    /// For a placed widget whose height has changed.
    void arrangeLater();
    QAction* action(PlayAction which) const { return m_actions[which]; }
    BoardWidget* board() const { return m_board; }
    StatusLine* status() const { return m_status; }
    Notice* notice() const { return m_notice; }
    /// For one or two buttons that lead out of the game.
    QHBoxLayout* commands() const;

signals:
    void moveRequested(const ninegrid::Move& move);
    void selectionChanged(const ninegrid::Selection& selection);
    /// The digits or the stage.
    void positionChanged();
    void notesChanged(const ninegrid::CellNotes& notes);
    void controlsMoved(ninegrid::PlayLayout::Controls controls);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectInput();
    bool takeKey(const QKeyEvent& event);
    void pressDigit(Digit digit);
    void selectSameDigit();
    void answerGiven();
    bool takesNotes() const { return action(PlayAction::Notes)->isVisible(); }
    bool cancel(QKeyEvent* key);
    void refresh();
    bool playsWithCages() const;
    BoardView boardView() const;
    void refreshActions();
    void rippleCompletedHouses(const Grid& before);
    void arrange();
    void arrangeRules(const PlayLayout& layout, int underNotice);
    std::vector<QWidget*> offeredKeys() const;
    QWidget* shown(Slot slot) const;
    QWidget* shownHelp() const { return shown(shown(Slot::Hint) ? Slot::Hint : Slot::Steps); }

    PlayView m_view;
    Overlay m_overlay;
    Selection m_selection;
    Pen m_pen;
    Settings m_settings;

    /// The first child, because Qt starts the order of Tab there, even if that is a menu.
    BoardWidget* m_board;
    PlayActions m_actions;
    std::vector<PadKey*> m_padKeys;
    std::vector<ActionKey*> m_actionKeys;
    ActionKey* m_pauseKey = nullptr;
    StatusLine* m_status;
    Notice* m_notice = nullptr;
    PlayTools* m_tools = nullptr;
    SumLine* m_sums = nullptr;
    /// Made when first needed, which a classic game never does.
    RulesPanel* m_rules = nullptr;
    QLabel* m_footnote = nullptr;
    QWidget* m_commands = nullptr;
    PlayLayout::Controls m_controls = PlayLayout::Controls::Beside;
    std::array<QWidget*, static_cast<std::size_t>(Slot::News) + 1> m_slots{};
};

} // namespace ninegrid
