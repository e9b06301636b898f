#pragma once

#include "app/ui/widgets/page.h"
#include "core/race/league.h"

namespace ninegrid {

/// The people who have raced at this computer's tables, the most cups and wins first.
class LeaguePage : public Page {
    Q_OBJECT

public:
    explicit LeaguePage(const League& league);

signals:
    /// The player has confirmed it, and the page has dropped the line.
    void forgetRequested(const QString& name);

private:
    QWidget* makeLine(const Person& person);
};

} // namespace ninegrid
