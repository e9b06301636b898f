#pragma once

#include "core/logic/deduction.h"

#include <QListWidget>

namespace ninegrid {

/// Steps of logic, each a row with its technique and its conclusion.
class StepList : public QListWidget {
    Q_OBJECT

public:
    explicit StepList(const QString& name);

    void addRow(const QString& title, const QString& detail);
    void addSteps(std::span<const Deduction> steps);
};

} // namespace ninegrid
