#pragma once

#include "core/grid/layout.h"

#include <QString>

namespace ninegrid {

/// Where f-puzzles' data lists the clues of one rule.
struct FPuzzlesKey {
    /// How an entry of that list gives its cells.
    enum class Entry {
        Flag,     ///< There is no list, but only `true`.
        Cell,     ///< "cell"
        Pair,     ///< "cells"
        Lines,    ///< "lines", each a clue
        Cage,     ///< "cells"
        Corner,   ///< "cells", with "values"
        Arrow,    ///< The circle's "cells", and "lines" that begin in it
        Diagonal, ///< A "cell" outside the grid, and a "direction"
        Twins     ///< "cells" and "cloneCells"
    };

    const char* key;
    Rule rule;
    Entry entry;

    /// The number of a clue whose entry has no "value".
    int usualNumber(int size) const { return rule == Rule("whisper") ? (size + 1) / 2 : rule->least; }
};

inline constexpr auto fPuzzlesKeys = [] {
    using enum FPuzzlesKey::Entry;
    return std::to_array<FPuzzlesKey>({
        {"killercage", Rule("cage"), Cage},
        {"thermometer", Rule("thermometer"), Lines},
        {"arrow", Rule("arrow"), Arrow},
        {"quadruple", Rule("quadruple"), Corner},
        {"betweenline", Rule("between"), Lines},
        {"littlekillersum", Rule("little-killer"), Diagonal},
        {"renban", Rule("renban"), Lines},
        {"difference", Rule("difference"), Pair},
        {"ratio", Rule("ratio"), Pair},
        {"xv", Rule("xv"), Pair},
        {"whispers", Rule("whisper"), Lines},
        {"palindrome", Rule("palindrome"), Lines},
        {"clone", Rule("clone"), Twins},
        {"odd", Rule("odd"), Cell},
        {"even", Rule("even"), Cell},
        {"minimum", Rule("minimum"), Cell},
        {"maximum", Rule("maximum"), Cell},
        {"antiking", Rule("anti-king"), Flag},
        {"antiknight", Rule("anti-knight"), Flag},
        {"nonconsecutive", Rule("no-difference"), Flag},
    });
}();

/// Which way a little killer points.
struct FPuzzlesDirection {
    QStringView name;
    char16_t arrow;
    int down;
    int across;

    /// The cells of the grid that lie that way from a place outside it.
    std::vector<Cell> cellsFrom(int row, int column, int size) const;
};

inline constexpr std::array<FPuzzlesDirection, 4> fPuzzlesDirections{
    {{u"DR", u'↘', 1, 1}, {u"DL", u'↙', 1, -1}, {u"UR", u'↗', -1, 1}, {u"UL", u'↖', -1, -1}}};

/// In hundredths of a cell: how thick a line of "width" 1 is drawn, and how high a text of "size" 1.
inline constexpr int fPuzzlesUnit = 50;

/// Under this key of "metadata", a checksum tells that the rule text is the game's own and not a setter's.
inline constexpr QLatin1String ownRulesKey("ninegridRules");
inline int checksumOfRules(const QString& rules)
{
    return qChecksum(rules.toUtf8());
}

/// What "disjointgroups" adds: the first cells of all the boxes or regions, their second cells, and so on.
std::vector<CellSet> disjointGroupsOf(const Layout& layout);

} // namespace ninegrid
