#pragma once

#include "core/grid/layout.h"

#include <QCoreApplication>

namespace ninegrid {

/// What a layout asks beyond the classic game.
class RuleWords {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::RuleWords)

public:
    /// A sentence for each rule that it adds or changes; nothing for the classic layout.
    static QString of(const Layout& layout);

    /// What stands beside a board, as plain text. Any part may be empty.
    struct Statement {
        QString title;
        QString byline;
        QString settersRules;
        /// Ninegrid's own words for the rules, and that it does not know them all, if so.
        QString knownRules;

        bool isSetters() const { return !title.isEmpty() || !byline.isEmpty() || !settersRules.isEmpty(); }
        bool operator==(const Statement&) const = default;
    };
    static Statement statementOf(const Layout& layout);
};

} // namespace ninegrid
