#pragma once

#include "core/play/draft_pen.h"

#include <QObject>

class QAction;
class QActionGroup;
class QMenu;

namespace ninegrid {

/// The two menus of Enter a puzzle: the size, and what to draw. Their keys work anywhere in the owner.
class DraftMenus : public QObject {
    Q_OBJECT

public:
    explicit DraftMenus(QWidget* owner);

    /// Each opens its menu, and is labelled with the choice.
    QAction* sizeAction() const;
    QAction* toolAction() const;
    void present(const Sketch& sketch, DraftTool tool);

signals:
    void sizeChosen(int size);
    void toolChosen(ninegrid::DraftTool tool);
    void diagonalsChosen(bool diagonals);

private:
    QMenu* m_sizeMenu;
    QMenu* m_toolMenu;
    QActionGroup* m_tools;
    QAction* m_diagonals = nullptr;
};

} // namespace ninegrid
