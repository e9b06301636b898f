#pragma once

#include "core/grid/layout.h"

#include <QCoreApplication>
#include <QStringList>

namespace ninegrid {

/// A setter's drawings, for those who cannot see them.
class DrawingWords {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::DrawingWords)

public:
    /// Each that lies in the cell or on its border, or is nearest to it outside the grid.
    static QStringList spoken(Cell cell, const Layout& layout);

private:
    static QString nameOf(const Drawing& drawing);
    static QString mark(const Drawing& drawing, Cell cell, int size);
};

} // namespace ninegrid
