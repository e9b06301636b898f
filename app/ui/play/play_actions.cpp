#include "app/ui/play/play_actions.h"

#include "app/render/icons.h"
#include "app/ui/widgets/labels.h"

#include <QMenu>

namespace ninegrid {

PlayActions::PlayActions(QWidget* owner)
{
    const auto add = [&](PlayAction which, Icon icon, const QString& label, const QString& menuText,
                         Qt::Key key, QList<QKeySequence> keys = {}) {
        auto* action = new QAction(themedIcon(icon), menuText, owner);
        action->setIconText(label);
        action->setIconVisibleInMenu(false);
        // The menu shows the first key, which is the platform's own where there is one.
        keys << QKeySequence(key);
        action->setShortcuts(keys);
        action->setToolTip(withKey(menuText, key));
        owner->addAction(action);
        m_actions[static_cast<std::size_t>(which)] = action;
        return action;
    };
    //: The labels under the icons have room for about nine letters.
    add(PlayAction::Undo, Icon::Undo, tr("Undo", "key"), tr("Undo"), Qt::Key_Z,
        QKeySequence::keyBindings(QKeySequence::Undo));
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence everywhere(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(everywhere))
        redoKeys << everywhere;
    add(PlayAction::Redo, Icon::Redo, tr("Redo", "key"), tr("Redo"), Qt::Key_Y, redoKeys);
    add(PlayAction::Erase, Icon::Erase, tr("Erase", "key"), tr("Erase"), Qt::Key_Delete, {Qt::Key_Backspace});
    add(PlayAction::Notes, Icon::Notes, tr("Notes", "key"), tr("Write notes"), Qt::Key_N)->setCheckable(true);
    add(PlayAction::Corners, Icon::Corners, tr("Corner", "key"), tr("Write corner marks"), Qt::Key_X)
        ->setCheckable(true);
    QAction* tints =
        add(PlayAction::Tints, Icon::Tint, tr("Colour", "key"), tr("Mark cells with colours"), Qt::Key_M);
    tints->setCheckable(true);
    tints->setShortcuts({Qt::Key_M, Qt::Key_V});
    add(PlayAction::Fill, Icon::Fill, tr("All notes", "key"), tr("Fill in all candidates as notes"),
        Qt::Key_F);
    auto* marks = new QMenu(tr("Notes and colours"), owner);
    for (const PlayAction which :
         {PlayAction::Notes, PlayAction::Corners, PlayAction::Tints, PlayAction::Fill}) {
        owner->removeAction((*this)[which]);
        marks->addAction((*this)[which]);
    }
    owner->addAction(marks->menuAction());
    QObject::connect(
        (*this)[PlayAction::Notes], &QAction::visibleChanged, marks,
        [marks, notes = (*this)[PlayAction::Notes]] { marks->menuAction()->setVisible(notes->isVisible()); });
    add(PlayAction::Check, Icon::Check, tr("Check", "key"), tr("Check my digits"), Qt::Key_C);
    add(PlayAction::Hint, Icon::Hint, tr("Hint", "key"), tr("Hint"), Qt::Key_H);
    add(PlayAction::Pause, Icon::Pause, tr("Pause"), tr("Pause"), Qt::Key_P)->setCheckable(true);

    // They are in the Edit menu alone, and have no key that a stray finger could hit.
    for (const auto& [which, text] : {std::pair(PlayAction::RevealCell, tr("Reveal the selected cell")),
                                      std::pair(PlayAction::GiveUp, tr("Give up and see the solution"))})
        owner->addAction(m_actions[static_cast<std::size_t>(which)] = new QAction(text, owner));

    auto* tools = new QMenu(tr("Tools"), owner);
    tools->setIcon(themedIcon(Icon::Tools));
    tools->menuAction()->setIconVisibleInMenu(false);
    owner->addAction(tools->menuAction());
    m_actions[static_cast<std::size_t>(PlayAction::Tools)] = tools->menuAction();
    const auto addTool = [&](PlayAction which, const QString& text, QKeyCombination key) {
        QAction* action = m_actions[static_cast<std::size_t>(which)] = tools->addAction(text);
        action->setShortcut(key);
        return action;
    };
    addTool(PlayAction::Steps, tr("List the steps available now"), Qt::SHIFT | Qt::Key_H);
    addTool(PlayAction::LiveNotes, tr("Live candidates"), Qt::Key_L)->setCheckable(true);
    addTool(PlayAction::NoteTints, tr("Colour single notes"), Qt::Key_K)->setCheckable(true);
    addTool(PlayAction::OneDigit, tr("Show one digit’s notes"), Qt::Key_D)->setCheckable(true);
    addTool(PlayAction::Pairs, tr("Show cells with two notes"), Qt::Key_T)->setCheckable(true);
    addTool(PlayAction::Bookmark, tr("Bookmark"), Qt::Key_B)->setCheckable(true);
    addTool(PlayAction::ReturnToBookmark, tr("Return to the bookmark"), Qt::Key_R);
    addTool(PlayAction::LastSingles, tr("Finish the last singles"), Qt::Key_S);

    // A held key must not run through hints or flicker a mode.
    for (QAction* action : m_actions)
        action->setAutoRepeat(action == (*this)[PlayAction::Undo] || action == (*this)[PlayAction::Redo]);
}

} // namespace ninegrid
