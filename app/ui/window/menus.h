#pragma once

#include <QObject>

class QAction;
class QKeySequence;
class QMenu;
class QWidget;

namespace ninegrid {

class MainWindow;
class PlayArea;
class SoloPage;

/// The menu bar, and the buttons beside the solo board that lead to the same places.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow& window, SoloPage& solo);

    /// Fills Edit from the game on show, which may be none, and enables what applies to it.
    void follow(const PlayArea* shown);
    /// Those that do not belong to a game, in the menus' order.
    const QList<QAction*>& commands() const { return m_commands; }

private:
    template <typename Slot>
    QAction* add(QWidget* menu, const QString& text, const QKeySequence& key, Slot slot);
    void addFileMenu();
    void addEditMenu();
    void addRaceMenu();
    void addViewMenu();
    void addHelpMenu();

    MainWindow& m_window;
    SoloPage& m_solo;
    QList<QAction*> m_commands;
    QList<QAction*> m_soloOnly;
    QMenu* m_edit = nullptr;
    QAction* m_afterPlayActions = nullptr;
    QAction* m_collection = nullptr;
    QAction* m_backToSolo = nullptr;
};

} // namespace ninegrid
