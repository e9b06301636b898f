#pragma once

#include "core/generate/puzzle.h"
#include "core/play/sheet.h"

#include <QStringList>

#include <chrono>
#include <memory>

namespace ninegrid {

/// What a player has added to a grid's givens.
struct Progress {
    Grid entries;
    std::array<DigitSet, cellCount> notes{};
    std::chrono::milliseconds elapsed{0};
    bool operator==(const Progress&) const = default;
};

/// What a file holds that may stand for rules beyond those that were read.
struct RuleSigns {
    bool hasWordsOrDrawing = false;
    /// The setter's, blank where the file does not tell.
    Grid solution;
    /// The keys of the rules that the file names and the game lacks.
    QStringList otherRules;
    /// Whether the layout's setting has all the words and drawings, so that the puzzle can be played as
    /// drawn.
    bool isAllShown = false;
};

/// Whether it has words or drawings that may stand for a rule.
inline bool mayTellRules(const Setting& setting)
{
    return !setting.rules.empty() || !setting.drawings.empty();
}

/// A grid as files hold it. It is not judged: puzzleIn() says whether it is a puzzle.
class SavedGrid {
public:
    SavedGrid() = default;
    explicit SavedGrid(const Grid& givens) : m_givens(givens) {}
    /// Drops entries on givens, notes under digits and whatever the givens' layout lacks. It takes a time
    /// outside 0 to 1,000 hours as none.
    SavedGrid(const Grid& givens, const Progress& progress);
    /// A game as it stands, to be written out. movesToReach() leads back from a Progress to a game.
    SavedGrid(const Sheet& sheet, std::chrono::milliseconds elapsed);

    const Grid& givens() const { return m_givens; }
    /// Null when there is no entry, note or time.
    const Progress* progress() const { return m_progress.get(); }
    Progress progressOrNone() const { return m_progress ? *m_progress : Progress(); }
    /// The givens and the entries together.
    Grid digits() const;
    /// Whether the player has got it full with no clash.
    bool isSolved() const;

    /// Null when there are none.
    const RuleSigns* ruleSigns() const { return m_ruleSigns.get(); }
    SavedGrid withRuleSigns(const RuleSigns& signs) const;
    /// Keeps its own if the other has none.
    SavedGrid withRuleSignsOf(const SavedGrid& other) const;

    /// Whether it is the same position. Signs of rules do not count.
    bool operator==(const SavedGrid& other) const;

private:
    Grid m_givens;
    // Out of line because most grids of a large collection have none.
    std::shared_ptr<const Progress> m_progress;
    std::shared_ptr<const RuleSigns> m_ruleSigns;
};

} // namespace ninegrid
