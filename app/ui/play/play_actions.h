#pragma once

#include <QAction>
#include <QCoreApplication>

#include <array>

namespace ninegrid {

enum class PlayAction {
    Notes,
    Erase,
    Undo,
    Redo,
    Fill,
    Tints,
    Check,
    Hint,
    Pause,
    RevealCell,
    GiveUp,
    // The expert's. Those after Tools are the entries of its menu, and have no key beside the board.
    Corners,
    Tools,
    Steps,
    LiveNotes,
    NoteTints,
    OneDigit,
    Pairs,
    Bookmark,
    ReturnToBookmark,
    LastSingles
};

/// The commands of a game, each with its label, icon, keys and tooltip. Their keys work while the owner
/// is visible. A game hides those that it does not have.
class PlayActions {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::PlayActions)

public:
    explicit PlayActions(QWidget* owner);

    QAction* operator[](PlayAction action) const { return m_actions[static_cast<std::size_t>(action)]; }
    auto begin() const { return m_actions.begin(); }
    auto end() const { return m_actions.end(); }

private:
    std::array<QAction*, static_cast<std::size_t>(PlayAction::LastSingles) + 1> m_actions{};
};

} // namespace ninegrid
