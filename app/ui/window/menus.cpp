#include "app/ui/window/menus.h"

#include "app/ui/race/race_view.h"
#include "app/ui/solo/solo_page.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/window/main_window.h"
#include "app/ui/window/progress_pages.h"
#include "app/ui/window/puzzle_commands.h"

#include <QHBoxLayout>
#include <QMenuBar>
#include <QOperatingSystemVersion>

namespace ninegrid {
namespace {

constexpr QKeyCombination chooserKey = Qt::CTRL | Qt::SHIFT | Qt::Key_N;
constexpr QKeyCombination raceKey = Qt::CTRL | Qt::Key_R;

/// Not every platform has a key for every standard command.
QKeySequence standardOr(QKeySequence::StandardKey standard, QKeyCombination fallback)
{
    const QKeySequence key(standard);
    const bool usable = !key.isEmpty() && key[0].key() < Qt::Key_Back;
    return usable ? key : QKeySequence(fallback);
}

/// On macOS, Cmd+C and Cmd+V reach a file dialog only through the entries with the Copy and Paste roles. Qt
/// gives those roles to no entry but one whose text is exactly its own word for them.
QAction* withClipboardRole(QAction* action, const QString& word)
{
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS) {
        action->setText(word);
        action->setMenuRole(QAction::TextHeuristicRole);
    }
    return action;
}

} // namespace

Menus::Menus(MainWindow& window, SoloPage& solo) : QObject(&window), m_window(window), m_solo(solo)
{
    addFileMenu();
    addEditMenu();
    addRaceMenu();
    addViewMenu();
    addHelpMenu();

    auto* newButton = new Button(tr("New", "button: a new game"), Icon::Plus);
    connect(newButton, &Button::clicked, &window, &MainWindow::showNewGames);
    newButton->setToolTip(withKey(tr("Start another puzzle; this one is kept"), chooserKey));
    solo.commands()->addWidget(newButton);
    auto* raceButton = new Button(tr("Race", "button"), Icon::Flag);
    raceButton->setToolTip(withKey(tr("Race friends or bots"), raceKey));
    connect(raceButton, &Button::clicked, this, [this] { m_window.race().showStart(); });
    solo.commands()->addWidget(raceButton);
}

template <typename Slot>
QAction* Menus::add(QWidget* menu, const QString& text, const QKeySequence& key, Slot slot)
{
    QAction* action = menu->addAction(text);
    action->setShortcut(key);
    action->setAutoRepeat(false);
    // macOS would otherwise move an entry by what its text seems to mean.
    action->setMenuRole(QAction::NoRole);
    connect(action, &QAction::triggered, &m_window, slot);
    m_commands << action;
    return action;
}

void Menus::addFileMenu()
{
    QMenu* file = m_window.menuBar()->addMenu(tr("&File"));
    add(file, tr("&New puzzle…"), chooserKey, &MainWindow::showNewGames);
    add(file, tr("Another like &this one"), QKeySequence::New, &MainWindow::dealAnother);
    // These are on the page of new puzzles, and have only their keys here.
    add(&m_window, tr("Daily puzzle"), Qt::CTRL | Qt::Key_D, [this] { m_window.solo().openDaily(); });
    add(&m_window, tr("Earlier daily puzzles"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
        [this] { m_window.progress().showCalendar(); });
    add(&m_window, tr("Unfinished games"), Qt::CTRL | Qt::Key_G, &MainWindow::showGames);
    file->addSeparator();
    add(file, tr("&Open…"), QKeySequence::Open, [this] { m_window.puzzles().chooseFile(); });
    add(file, tr("&Enter a puzzle"), Qt::CTRL | Qt::Key_E, [this] { m_window.puzzles().enter(); });
    m_collection = add(file, tr("Back to the &collection"), Qt::CTRL | Qt::Key_L,
                       [this] { m_window.puzzles().showCollection(); });
    file->addSeparator();
    m_soloOnly << add(file, tr("&Save as…"), QKeySequence::Save, [this] { m_window.puzzles().saveAs(); });
    add(file, tr("&Print or export PDF"), QKeySequence::Print, [this] { m_window.puzzles().print(); });
    file->addSeparator();
#ifdef Q_OS_WIN
    const QString quit = tr("E&xit");
#else
    const QString quit = tr("&Quit");
#endif
    add(file, quit, standardOr(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), &MainWindow::close)
        ->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu()
{
    using Form = PuzzleCommands::CopyForm;
    m_edit = m_window.menuBar()->addMenu(tr("&Edit"));
    m_afterPlayActions = m_edit->addSeparator();
    m_soloOnly << add(m_edit, tr("&Restart"), {}, [this] { m_solo.restart(); });
    m_edit->addSeparator();
    m_soloOnly << withClipboardRole(
        add(m_edit, tr("Copy &link"), QKeySequence::Copy, [this] { m_window.puzzles().copy(Form::Link); }),
        QCoreApplication::translate("QCocoaMenuItem", "Copy"));
    QMenu* forms = m_edit->addMenu(tr("Copy &as"));
    const auto addForm = [&](const QString& text, Form form) {
        QAction* action = add(forms, text, {}, [this, form] { m_window.puzzles().copy(form); });
        m_soloOnly << action;
        connect(m_edit, &QMenu::aboutToShow, action, [this, forms, action, form] {
            action->setVisible(m_window.puzzles().canCopy(form));
            forms->menuAction()->setVisible(!forms->isEmpty());
        });
    };
    addForm(tr("One line"), Form::Line);
    addForm(tr("Forum grid"), Form::ForumGrid);
    addForm(tr("Position with notes"), Form::PencilMarks);
    addForm(tr("Sudoku Exchange link"), Form::ExchangeLink);
    //: SudokuPad is a web site.
    addForm(tr("SudokuPad link"), Form::SudokuPadLink);
    //: Solo is a program.
    addForm(tr("Solo game id"), Form::SoloId);
    withClipboardRole(add(m_edit, tr("&Paste a puzzle or link"), QKeySequence::Paste,
                          [this] { m_window.puzzles().paste(); }),
                      QCoreApplication::translate("QCocoaMenuItem", "Paste"));
}

void Menus::addRaceMenu()
{
    QMenu* race = m_window.menuBar()->addMenu(tr("&Race"));
    add(race, tr("Race &friends"), raceKey, [this] { m_window.race().raceFriends(); });
    add(race, tr("Race &bots"), Qt::CTRL | Qt::Key_B, [this] { m_window.race().raceBots(); });
    add(race, tr("Race &history"), {}, [this] { m_window.race().showHistory(); });
    race->addSeparator();
    m_backToSolo = add(race, tr("Back to the &solo game"), {}, &MainWindow::showSolo);
}

void Menus::addViewMenu()
{
    QMenu* view = m_window.menuBar()->addMenu(tr("&View"));
    add(view, tr("S&tatistics"), Qt::CTRL | Qt::Key_T, &MainWindow::showStatistics);
    add(view, tr("Solved &games"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
        [this] { m_window.progress().showSolved(); });
    add(view, tr("&Settings"), standardOr(QKeySequence::Preferences, Qt::CTRL | Qt::Key_Comma),
        &MainWindow::showSettings)
        ->setMenuRole(QAction::PreferencesRole);
#ifndef Q_OS_MACOS
    // macOS adds this entry by itself.
    add(view, tr("&Full screen"), standardOr(QKeySequence::FullScreen, Qt::Key_F11),
        [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
#endif
}

void Menus::addHelpMenu()
{
    QMenu* help = m_window.menuBar()->addMenu(tr("&Help"));
    add(help, tr("&How to play"), QKeySequence::HelpContents, &MainWindow::showHelp);
    add(help, tr("&Course and practice"), {}, &MainWindow::showCourse);
    add(help, tr("&Keyboard shortcuts"), Qt::CTRL | Qt::Key_K, &MainWindow::showShortcuts);
    help->addSeparator();
    add(help, tr("&About Ninegrid"), {}, &MainWindow::showAbout)->setMenuRole(QAction::AboutRole);
}

void Menus::follow(const PlayArea* shown)
{
    // An action in a menu answers its keys even while its game is out of sight.
    while (m_edit->actions().constFirst() != m_afterPlayActions)
        m_edit->removeAction(m_edit->actions().constFirst());
    if (shown)
        m_edit->insertActions(m_afterPlayActions, shown->actions());
    for (QAction* action : m_soloOnly)
        action->setEnabled(shown == &m_solo);
    m_backToSolo->setEnabled(shown != &m_solo);
    m_collection->setVisible(m_window.puzzles().hasCollection());
}

} // namespace ninegrid
