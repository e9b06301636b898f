#pragma once

#include "core/play/solo_game.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace ninegrid {

/// Takes the name of a puzzle.
class NameField : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::NameField)

public:
    NameField()
    {
        setMaxLength(longestPuzzleName);
        setAccessibleName(tr("Name of the puzzle"));
        setPlaceholderText(tr("Name (optional)"));
    }

    QString name() const { return text().simplified(); }
};

} // namespace ninegrid
