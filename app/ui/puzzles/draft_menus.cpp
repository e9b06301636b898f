#include "app/ui/puzzles/draft_menus.h"

#include "app/render/icons.h"

#include <QActionGroup>
#include <QMenu>

namespace ninegrid {

DraftMenus::DraftMenus(QWidget* owner)
    : QObject(owner),
      m_sizeMenu(new QMenu(tr("Size"), owner)),
      m_toolMenu(new QMenu(tr("Draw"), owner)),
      m_tools(new QActionGroup(this))
{
    m_sizeMenu->setIcon(themedIcon(Icon::Grid));
    sizeAction()->setToolTip(tr("Choose the size of the grid"));
    auto* sizes = new QActionGroup(this);
    for (const int size : {9, 6, 4}) {
        QAction* action = m_sizeMenu->addAction(QStringLiteral("%1×%1").arg(size));
        action->setCheckable(true);
        action->setData(size);
        sizes->addAction(action);
        connect(action, &QAction::triggered, this, [this, size] { emit sizeChosen(size); });
    }

    toolAction()->setToolTip(tr("Choose what to enter: digits, cages, regions, lines or dots"));
    const auto addTool = [this](DraftTool tool, Icon icon, const QString& text, const QString& label,
                                Qt::Key key) {
        QAction* action = m_toolMenu->addAction(themedIcon(icon), text);
        action->setIconText(label);
        action->setIconVisibleInMenu(false);
        action->setShortcut(key);
        action->setCheckable(true);
        m_tools->addAction(action);
        connect(action, &QAction::triggered, this, [this, tool] { emit toolChosen(tool); });
    };
    //: The labels under the icons have room for about nine letters. Draw opens the menu of cages and lines.
    addTool(DraftTool::Digits, Icon::Notes, tr("Digits"), tr("Draw", "key"), Qt::Key_D);
    addTool(DraftTool::Cages, Icon::Cage, tr("Killer cages"), tr("Cages", "key"), Qt::Key_C);
    addTool(DraftTool::Regions, Icon::Region, tr("Jigsaw regions"), tr("Regions", "key"), Qt::Key_R);
    addTool(DraftTool::Thermometers, Icon::Thermometer, tr("Thermometers"), tr("Thermo", "key"), Qt::Key_T);
    addTool(DraftTool::Arrows, Icon::SumArrow, tr("Arrows"), tr("Arrows", "key"), Qt::Key_A);
    addTool(DraftTool::Dots, Icon::Dots, tr("White and black dots"), tr("Dots", "key"), Qt::Key_W);
    m_toolMenu->addSeparator();
    m_diagonals = m_toolMenu->addAction(tr("Both diagonals"));
    m_diagonals->setCheckable(true);
    m_diagonals->setShortcut(Qt::Key_X);
    connect(m_diagonals, &QAction::triggered, this, &DraftMenus::diagonalsChosen);
    for (QAction* opener : {sizeAction(), toolAction()}) {
        opener->setIconVisibleInMenu(false);
        owner->addAction(opener);
    }
}

QAction* DraftMenus::sizeAction() const
{
    return m_sizeMenu->menuAction();
}

QAction* DraftMenus::toolAction() const
{
    return m_toolMenu->menuAction();
}

void DraftMenus::present(const Sketch& sketch, DraftTool tool)
{
    for (QAction* action : m_sizeMenu->actions())
        if (action->data() == sketch.size()) {
            action->setChecked(true);
            sizeAction()->setIconText(action->text());
        }
    QAction* chosen = m_tools->actions().at(static_cast<int>(tool));
    chosen->setChecked(true);
    toolAction()->setIconText(chosen->iconText());
    toolAction()->setIcon(chosen->icon());
    m_diagonals->setChecked(sketch.hasDiagonals());
}

} // namespace ninegrid
