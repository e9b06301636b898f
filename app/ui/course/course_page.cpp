#include "app/ui/course/course_page.h"

#include "app/render/theme.h"
#include "app/storage/course_progress.h"
#include "app/text/words.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "core/grid/clash.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QPixmap>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

constexpr int lessonListWidth = 200;
constexpr QSize tickSize(18, 18);

} // namespace

CoursePage::CoursePage(const CourseProgress& progress)
    : Page(tr("Course"), Body::Filling),
      m_progress(progress),
      m_list(new QListWidget),
      m_dropDown(new QComboBox),
      m_content(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_buttons(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_board(new BoardWidget),
      m_name(makeLabel({}, TextStyle::Heading)),
      m_part(makeLabel({}, TextStyle::Strong)),
      m_pageCount(makeLabel({}, TextStyle::Quiet)),
      m_explanation(makeLabel()),
      m_legend(makeLabel({}, TextStyle::Quiet)),
      m_previous(Button::iconOnly(Icon::Back, tr("Previous step"), Button::Kind::Normal)),
      m_next(new Button(tr("Next"), Icon::Next)),
      m_exercises(new Button({}))
{
    listLessons();
    m_board->leaveRoomForNumbers();
    m_board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    header()->addWidget(m_dropDown);
    m_content->addWidget(m_list);
    m_content->addWidget(m_board, 5);
    m_content->addLayout(makeSide(), 3);
    body()->addLayout(m_content);

    const auto choose = [this](int row) {
        if (row >= 0 && m_rows.at(row))
            teach(*m_rows.at(row));
    };
    connect(m_list, &QListWidget::currentRowChanged, this, choose);
    connect(m_dropDown, &QComboBox::currentIndexChanged, this, choose);
    connect(m_previous, &Button::clicked, this, [this] {
        turnTo(m_page - 1);
        announce(this, wordsOnShow());
    });
    connect(m_next, &Button::clicked, this, [this] {
        turnTo(m_page + 1);
        announce(this, wordsOnShow());
    });
    connect(m_exercises, &Button::clicked, this, [this] { emit exercisesRequested(m_lesson); });
    setFocusProxy(m_dropDown);
    teach(allLessons().front());
}

void CoursePage::listLessons()
{
    const auto add = [this](const QString& text, std::optional<Lesson> lesson) {
        auto* item = new QListWidgetItem(text, m_list);
        m_rows.push_back(lesson);
        return item;
    };
    for (const Lesson lesson : allLessons()) {
        if (m_rows.empty() || Lessons::heading(*m_rows.back()) != Lessons::heading(lesson)) {
            QListWidgetItem* heading = add(Lessons::heading(lesson), std::nullopt);
            heading->setFlags(Qt::NoItemFlags);
            QFont bold;
            bold.setBold(true);
            heading->setFont(bold);
        }
        add(Lessons::name(lesson), lesson);
    }

    m_list->setAccessibleName(tr("Lesson"));
    m_list->setWordWrap(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_dropDown->setAccessibleName(tr("Lesson"));
    m_dropDown->setModel(m_list->model());
    markLessons();
}

void CoursePage::markLessons()
{
    // A list has no padding of its own, so a blank picture keeps the words in line and off its edge.
    const auto blank = [](QSize size) {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        return picture;
    };
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        if (!m_rows[row]) {
            item->setData(Qt::DecorationRole, blank({4, 4}));
            item->setForeground(Theme::current().quietInk);
            continue;
        }
        const Lesson lesson = *m_rows[row];
        item->setText(Lessons::name(lesson));
        if (m_progress.isDone(lesson)) {
            item->setIcon(themedIcon(Icon::Check));
            //: Said of a lesson.
            item->setData(Qt::AccessibleDescriptionRole, tr("Done"));
        } else {
            item->setIcon(blank(tickSize * 4));
            if (const int solved = m_progress.solved(lesson); solved > 0)
                item->setText(Words::facts(
                    {item->text(), tr("%1 of %2").arg(solved).arg(CourseProgress::exercisesPerLesson)}));
        }
    }
}

QWidget* CoursePage::makeArticle()
{
    auto* article = new QWidget;
    auto* column = new QVBoxLayout(article);
    column->setContentsMargins(0, 0, 8, 0);
    column->addWidget(m_name);
    auto* top = new QHBoxLayout;
    m_pageCount->setWordWrap(false);
    top->addWidget(m_part, 1);
    top->addWidget(m_pageCount);
    column->addLayout(top);
    column->addWidget(m_explanation);
    column->addWidget(m_legend);
    column->addStretch();
    return article;
}

QBoxLayout* CoursePage::makeSide()
{
    m_article = makeScrolling(makeArticle(), tr("Explanation"));
    m_article->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    m_next->setAccessibleName(tr("Next step"));
    auto* arrows = new QHBoxLayout;
    arrows->setSpacing(6);
    arrows->addWidget(m_previous);
    arrows->addWidget(m_next, 1);
    m_buttons->setSpacing(6);
    m_buttons->addLayout(arrows);
    m_buttons->addWidget(m_exercises);

    auto* side = new QVBoxLayout;
    side->setSpacing(8);
    side->addWidget(m_article, 1);
    side->addLayout(m_buttons);
    return side;
}

void CoursePage::teach(Lesson lesson)
{
    m_lesson = lesson;
    const QSignalBlocker quietList(m_list);
    const QSignalBlocker quietDropDown(m_dropDown);
    const auto row = static_cast<int>(std::ranges::find(m_rows, lesson) - m_rows.begin());
    m_list->setCurrentRow(row);
    m_dropDown->setCurrentIndex(row);
    m_name->setText(Lessons::name(lesson));
    m_pages = Lessons::pages(lesson);
    turnTo(0);
}

void CoursePage::turnTo(std::size_t page)
{
    m_page = page;
    const auto& [sheet, slide] = m_pages[page];
    m_part->setText(slide.title);
    //: Counts the pages of a lesson, or its solved exercises.
    m_pageCount->setText(tr("%1 of %2").arg(page + 1).arg(m_pages.size()));
    m_explanation->setText((slide.conclusion + u'\n' + slide.text).trimmed());
    m_legend->setText(slide.legend);
    m_article->setAccessibleDescription(wordsOnShow());
    m_article->verticalScrollBar()->setValue(0);

    const bool last = page + 1 == m_pages.size();
    if (last && m_next->hasFocus())
        m_exercises->setFocus();
    enableArrows(*m_previous, *m_next, page, m_pages.size());
    m_next->setDefault(!last);
    m_exercises->setDefault(last);
    //: Buttons. The second is for a lesson that is done.
    m_exercises->setLabel(m_progress.isDone(m_lesson) ? tr("Practise") : tr("Try it yourself"));

    BoardView view{.sheet = sheet, .clashes = clashingCells(sheet.digits()), .overlay = slide.overlay};
    view.overlay.numbered = true;
    m_board->setView(view);
}

QString CoursePage::wordsOnShow() const
{
    return QStringList{m_part->text(), m_explanation->text(), m_legend->text()}.join(u'\n').trimmed();
}

void CoursePage::showEvent(QShowEvent* /*event*/)
{
    markLessons();
    turnTo(m_page);
    announce(this, m_name->text() + u'\n' + wordsOnShow());
    // Whoever comes back from the exercises finds the list as they left it.
    if (!std::exchange(m_shownBefore, true))
        m_list->scrollToItem(m_list->currentItem(), QAbstractItemView::PositionAtCenter);
}

void CoursePage::changeEvent(QEvent* event)
{
    Page::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        markLessons();
}

void CoursePage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    const bool wide = width() > height();
    const bool listed = wide && isWide();
    const bool hadFocus = hasFocus();
    m_content->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_buttons->setDirection(wide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_explanation->setFont(scaledFont(listed ? 1.1 : 1));
    m_content->setSpacing(zoomed(wide ? 16 : 6));
    m_list->setFixedWidth(zoomed(lessonListWidth));
    m_list->setIconSize(tickSize * zoom());
    m_dropDown->setIconSize(tickSize * zoom());
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setSizeHint({0, zoomed(touchTarget)});
    m_list->setVisible(listed);
    m_dropDown->setVisible(!listed);
    m_name->setVisible(listed);
    setFocusProxy(listed ? static_cast<QWidget*>(m_list) : m_dropDown);
    if (hadFocus)
        setFocus();
    layout()->activate();
    m_list->scrollToItem(m_list->currentItem());
}

} // namespace ninegrid
