#include "app/ui/race/lobby/league_page.h"

#include "app/text/words.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/card.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "app/ui/widgets/rows.h"

#include <QBoxLayout>

#include <algorithm>
#include <tuple>

namespace ninegrid {

//: The people who have raced at this computer's tables, with their wins and cups.
LeaguePage::LeaguePage(const League& league) : Page(tr("League"))
{
    std::vector<Person> people = league.people();
    std::erase_if(people, [](const Person& person) { return person.bot || !person.colour; });
    std::ranges::sort(people, {}, [](const Person& person) {
        return std::tuple(-person.cups, -person.wins, -person.races, person.name);
    });
    body()->setSpacing(6);
    body()->addWidget(makeLabel(
        people.empty()
            ? tr("Nobody has raced at your tables yet. Whoever does is listed here, with their wins and cups. The league of a friend’s table is on their computer.")
            : tr("Your tables know these people by name. They keep their colour, and “Even it out” goes by how quick they have been."),
        TextStyle::Quiet));
    for (const Person& person : people)
        body()->addWidget(makeLine(person));
    body()->addStretch();
}

QWidget* LeaguePage::makeLine(const Person& person)
{
    const QString name = QString::fromStdString(person.name);
    auto* card = new Card;
    auto* forget = new Button(tr("Forget"), Icon::Trash, Button::Kind::Quiet);
    //: %1 is a player's name.
    forget->setAccessibleName(tr("Forget %1").arg(name));
    auto* row = new QHBoxLayout;
    card->body()->setContentsMargins(16, 6, 6, 6);
    card->body()->addLayout(row);
    const RowContent content{.seat = person.colour,
                             .title = name,
                             .detail = Words::facts({tr("%n race(s)", nullptr, person.races),
                                                     tr("%n win(s)", nullptr, person.wins)}),
                             .verdict = person.cups > 0 ? tr("%n cup(s)", nullptr, person.cups) : QString(),
                             .tone = RowContent::Tone::Good};
    // The button is all that the keyboard reaches of the line.
    forget->setAccessibleDescription(content.text());
    row->addWidget(new RowLabel(content), 1);
    row->addWidget(forget);
    connect(forget, &Button::clicked, this, [this, card, name] {
        //: %1 is a player's name.
        notice()->tell(Notice::Tone::Problem,
                       tr("Forget %1 for good, with their wins, cups and pace?").arg(name),
                       {tr("Yes, forget"), [this, card, name] {
                            card->hide();
                            emit forgetRequested(name);
                        }});
    });
    return card;
}

} // namespace ninegrid
