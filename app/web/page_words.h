#pragma once

#include <QCoreApplication>
#include <QJsonObject>

namespace ninegrid {

/// Every sentence of the page for browsers, in the current language. The page fills in %1, %2 and %3.
class PageWords {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::PageWords)

public:
    /// The words by their keys, and what a lobby says of each kind of grid.
    static QJsonObject json(const QString& language);

private:
    static QJsonObject ownWords();
};

} // namespace ninegrid
