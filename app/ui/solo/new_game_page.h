#pragma once

#include "app/ui/widgets/page.h"
#include "core/generate/generator.h"

class QGridLayout;

namespace ninegrid {

class ChoiceRow;
class KindCard;
struct Stores;

/// All the ways to another solo game, on one page. Pressing a level deals at once.
class NewGamePage : public Page {
    Q_OBJECT

public:
    explicit NewGamePage(Stores& stores);

signals:
    void dealRequested(ninegrid::Level level, ninegrid::Leaning leaning, ninegrid::Variant variant);
    void dailyRequested();
    void calendarRequested();
    void gamesRequested();
    void courseRequested();
    void entryRequested();
    void fileRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addOptions(Stores& stores);
    KindCard* makeCard(Variant variant);
    void addOtherWays(const Stores& stores);
    QWidget* makeOwnPuzzleCard();

    ChoiceRow* m_leaning;
    QBoxLayout* m_otherWays;
    QGridLayout* m_grid;
    /// The classic game's first.
    std::vector<KindCard*> m_kinds;
    QWidget* m_own = nullptr;
};

} // namespace ninegrid
