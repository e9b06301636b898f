#include "app/ui/window/help_pages.h"

#include "app/explain/lessons.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/card.h"
#include "app/ui/widgets/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>

namespace ninegrid {

AboutPage::AboutPage(const QString& dataFolder) : Page(tr("About Ninegrid"))
{
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(128));
    auto* folder = makeLabel(tr("Your games are kept in %1.").arg(QDir::toNativeSeparators(dataFolder)),
                             TextStyle::Quiet);
    folder->setTextInteractionFlags(Qt::TextSelectableByMouse);

    body()->addStretch(1);
    for (QLabel* label :
         {icon, makeLabel("Ninegrid " NINEGRID_VERSION, TextStyle::Title),
          makeLabel(tr("Sudoku, alone or racing friends")),
          makeLabel(tr("Free software under the MIT licence. It uses Qt %1 under the LGPL.").arg(qVersion()),
                    TextStyle::Quiet),
          folder}) {
        label->setAlignment(Qt::AlignCenter);
        body()->addWidget(label);
    }
    body()->addStretch(2);
}

HelpPage::HelpPage() : Page(tr("How to play")), m_board(new BoardWidget)
{
    const LessonPage example = Lessons::fullGrid();
    m_board->setView({.sheet = example.sheet, .overlay = example.slide.overlay});
    auto* rule = new QVBoxLayout;
    rule->addStretch();
    rule->addWidget(makeLabel(tr("Fill every row, column and box with 1 to 9."), TextStyle::Heading));
    rule->addWidget(makeLabel(tr(
        "No digit may stand twice in any of them. The bold digits are given. Every puzzle has exactly one solution.")));
    rule->addStretch();
    auto* top = new QHBoxLayout;
    top->setSpacing(20);
    top->addWidget(m_board);
    top->addLayout(rule, 1);
    auto* card = new Card;
    card->body()->addLayout(top);
    body()->addWidget(card);

    const Columns columns = addColumns();
    QVBoxLayout* column = columns.first;
    const auto add = [&column](const QString& heading, const QString& text) {
        auto* section = new QVBoxLayout;
        section->setSpacing(2);
        section->setContentsMargins(4, 0, 4, 0);
        section->addWidget(makeLabel(heading, TextStyle::Strong));
        section->addWidget(makeLabel(text));
        column->addLayout(section);
    };
    add(tr("Write"),
        tr("Select a cell, then type a digit or press it on the pad. A digit that clashes with another turns red."));
    add(tr("Make notes"),
        tr("Not sure yet? Turn Notes on, or long-press a cell, to pencil in small digits. Drag across cells to note them all at once."));
    add(tr("Stuck?"),
        tr("Check marks your wrong digits. Hint first says where to look, then shows why, and only then writes the digit.") +
            u'\n' + tr("The Edit menu can also reveal one cell, or the whole solution.") + u'\n' +
            tr("A game with a hint sets no best time."));
    add(tr("Stop whenever you like"),
        tr("Every move is saved. Starting another puzzle keeps this one under Unfinished games."));
    column = columns.second;
    add(tr("Race friends"),
        tr("Two to four players on the same network can race the same grid. One hosts a table, and the others join it in Ninegrid or in a phone’s browser."));
    add(tr("In a race"),
        tr("The first to fill the grid wins, and the others get one more minute. A digit that clashes is refused, but no other wrong digit is pointed out: if you are stuck, something you wrote earlier is wrong."));
    add(tr("Unequal friends?"),
        tr("At a Friendly table the slower players get extra givens, and everyone may finish. “Even it out” finds fair head starts by itself."));
    columns.first->addStretch();
    columns.second->addStretch();

    auto* guide = new Button(tr("Take the course"), Icon::Hint, Button::Kind::Primary);
    auto* shortcuts = new Button(tr("Keyboard shortcuts"), Icon::Grid);
    footer()->addWidget(guide);
    footer()->addWidget(shortcuts);
    connect(guide, &Button::clicked, this, &HelpPage::lessonRequested);
    connect(shortcuts, &Button::clicked, this, &HelpPage::shortcutsRequested);
}

void HelpPage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    m_board->setFixedSize(QSize(212, 212) * zoom());
}

} // namespace ninegrid
