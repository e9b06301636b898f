#pragma once

#include "app/storage/game_store.h"

#include <QCoreApplication>
#include <QDate>
#include <QListWidget>

#include <vector>

namespace ninegrid {

/// What the list says about an unfinished game, a line each.
struct GameCaption {
    Q_DECLARE_TR_FUNCTIONS(ninegrid::GameCaption)

public:
    /// After the puzzle's name, if it has one.
    QString level;
    /// Empty unless it is a daily puzzle.
    QString daily;
    QString progress;
    /// Where it is open, or else when it was last played.
    QString status;

    static GameCaption of(const GameSummary& game, QDate today);
    /// All of it, for a screen reader.
    QString spoken() const;
};

/// Unfinished games as cards with a thumbnail. A click or Enter asks to open one; its bin or Delete asks
/// to delete it. Only the cards in view are drawn.
class GameList : public QListWidget {
    Q_OBJECT

public:
    explicit GameList(QWidget* parent = nullptr);

    /// The focus stays on its row.
    void setGames(std::vector<GameSummary> games, QDate today);
    const std::vector<GameSummary>& games() const { return m_games; }
    QDate today() const { return m_today; }

    /// Where the bin lies in a row.
    static QRect binIn(const QRect& row);

signals:
    void openRequested(int row);
    void deleteRequested(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::vector<GameSummary> m_games;
    QDate m_today;
    QPoint m_releasedAt;
};

} // namespace ninegrid
