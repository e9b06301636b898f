#include "app/ui/solo/new_game_page.h"

#include "app/explain/lessons.h"
#include "app/storage/dates.h"
#include "app/storage/stores.h"
#include "app/text/words.h"
#include "app/ui/solo/kind_card.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/choice_row.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/rows.h"
#include "core/generate/daily.h"

#include <QCheckBox>
#include <QGridLayout>

namespace ninegrid {

NewGamePage::NewGamePage(Stores& stores)
    : Page(tr("New puzzle")),
      //: The whole of a level, its easier half and its harder half.
      m_leaning(new ChoiceRow(tr("Within the level"), {tr("Any"), tr("Gentler"), tr("Tougher")})),
      m_otherWays(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_grid(new QGridLayout)
{
    body()->setSpacing(10);
    addOptions(stores);
    body()->addWidget(makeCard(Variant::Classic));
    addOtherWays(stores);
    m_grid->setSpacing(10);
    body()->addLayout(m_grid);
    for (const Variant variant : std::span(allVariants).subspan(1))
        m_grid->addWidget(makeCard(variant), m_grid->count(), 0);
    m_grid->addWidget(m_own = makeOwnPuzzleCard(), m_grid->count(), 0);
    body()->addStretch();
    setFocusProxy(m_kinds.front());
}

void NewGamePage::addOptions(Stores& stores)
{
    auto* symmetric = new QCheckBox(tr("Symmetric givens"));
    symmetric->setChecked(stores.settings.current().symmetricGivens);
    connect(symmetric, &QCheckBox::toggled, this, [&stores](bool on) {
        stores.settings.edit([on](Settings& settings) { settings.symmetricGivens = on; });
    });
    auto* card = new Card;
    card->body()->addWidget(makeLabel(tr(
        "A classic puzzle from Easy to Expert can come from the gentler or the tougher half of its level.")));
    card->body()->addWidget(m_leaning);
    card->body()->addWidget(symmetric);
    body()->addWidget(card);
    card->hide();

    auto* more = new Button(tr("Options"), Icon::ChevronDown);
    more->setCheckable(true);
    header()->addWidget(more);
    connect(more, &Button::toggled, card, [card, more](bool open) {
        card->setVisible(open);
        more->setIcon(themedIcon(open ? Icon::ChevronUp : Icon::ChevronDown));
        scrollIntoView(card);
    });
    // An option that is in force is not hidden.
    more->setChecked(symmetric->isChecked());
}

KindCard* NewGamePage::makeCard(Variant variant)
{
    KindCard* card = m_kinds.emplace_back(new KindCard(variant));
    connect(card, &KindCard::chosen, this, [this, variant](Level level) {
        emit dealRequested(level, static_cast<Leaning>(m_leaning->current()), variant);
    });
    return card;
}

void NewGamePage::addOtherWays(const Stores& stores)
{
    const auto makeWay = [this](Icon icon, const QString& title, const QString& detail,
                                void (NewGamePage::*signal)()) {
        auto* way = new RowButton({.icon = icon, .title = title, .detail = detail});
        connect(way, &RowButton::clicked, this, signal);
        return way;
    };
    auto* calendar = Button::iconOnly(Icon::Calendar, tr("Earlier daily puzzles"), Button::Kind::Normal);
    calendar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
    connect(calendar, &Button::clicked, this, &NewGamePage::calendarRequested);
    auto* daily = new QHBoxLayout;
    daily->setSpacing(4);
    //: %1 is a level, such as Easy.
    daily->addWidget(
        makeWay(Icon::Play, tr("Daily puzzle"),
                tr("Today: %1").arg(Words::level(dailyLevel(toCalendarDate(stores.clock.today())))),
                &NewGamePage::dailyRequested));
    daily->addWidget(calendar);

    m_otherWays->setSpacing(10);
    m_otherWays->addLayout(daily, 1);
    m_otherWays->addWidget(
        makeWay(Icon::Grid, tr("Unfinished games"),
                stores.games.hasUnfinished() ? tr("Go on where you left off") : tr("None at the moment"),
                &NewGamePage::gamesRequested),
        1);
    //: %1 is the name of a lesson.
    m_otherWays->addWidget(makeWay(Icon::Hint, tr("Course"),
                                   tr("Next lesson: %1").arg(Lessons::name(stores.course.nextLesson())),
                                   &NewGamePage::courseRequested),
                           1);
    body()->addLayout(m_otherWays);
}

QWidget* NewGamePage::makeOwnPuzzleCard()
{
    auto* enter = new Button(tr("Enter a puzzle"), Icon::Notes);
    auto* open = new Button(tr("Open…"), Icon::Open);
    connect(enter, &Button::clicked, this, &NewGamePage::entryRequested);
    connect(open, &Button::clicked, this, &NewGamePage::fileRequested);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    buttons->addWidget(enter);
    buttons->addWidget(open);

    auto* card = new Card;
    card->body()->setContentsMargins(12, 10, 12, 10);
    card->body()->setSpacing(0);
    card->body()->addWidget(makeLabel(tr("Your own puzzle"), TextStyle::Strong));
    card->body()->addWidget(makeLabel(tr("Copy one from a newspaper, or open a file."), TextStyle::Quiet));
    card->body()->addStretch();
    card->body()->addSpacing(8);
    card->body()->addLayout(buttons);
    return card;
}

void NewGamePage::showEvent(QShowEvent* /*event*/)
{
    announce(this, accessibleName());
}

void NewGamePage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    const int columns = isWide() ? 2 : 1;
    m_otherWays->setDirection(isWide() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    for (KindCard* kind : m_kinds)
        kind->setButtonsBesidePicture(room().width() >= zoomed(600));
    std::vector<QWidget*> cards(m_kinds.begin() + 1, m_kinds.end());
    cards.push_back(m_own);
    for (int index = 0; QWidget * card : cards) {
        m_grid->removeWidget(card);
        m_grid->addWidget(card, index / columns, index % columns, 1, card == m_own ? -1 : 1);
        ++index;
    }
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, columns - 1);
}

} // namespace ninegrid
