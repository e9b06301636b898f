#include "app/ui/puzzles/print_page.h"

#include "app/render/theme.h"
#include "app/storage/atomic_file.h"
#include "app/ui/puzzles/file_dialogs.h"
#include "app/ui/puzzles/name_field.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/choice_row.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QStyle>

#include <algorithm>

namespace ninegrid {

PagePreview::PagePreview()
{
    setAccessibleName(tr("Preview of the first page"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PagePreview::setBooklet(Booklet booklet)
{
    m_booklet = std::move(booklet);
    update();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    const QSize paper = pageSizeOf(m_booklet.paper).sizePoints();
    const QRect sheet = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignHCenter | Qt::AlignTop,
                                            paper.scaled(size(), Qt::KeepAspectRatio), rect());
    if (sheet.isEmpty())
        return;
    // Drawn large and reduced, as the board's lines would otherwise be a whole pixel each, unlike on paper.
    const QSize pixels = sheet.size() * devicePixelRatio();
    QImage image(pixels.expandedTo(paper * 2), QImage::Format_RGB32);
    image.fill(Theme::print().paper);
    if (!m_booklet.puzzles.empty()) {
        QPainter onImage(&image);
        m_booklet.paintPage(onImage, image.rect(), 0, Booklet::Medium::Screen);
    }
    QPainter painter(this);
    painter.drawImage(sheet, image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setPen(Theme::current().border);
    painter.drawRect(sheet.adjusted(0, 0, -1, -1));
}

PrintPage::PrintPage()
    : Page(tr("Print"), Body::Filling),
      m_choice(new PrintChoice),
      m_name(new NameField),
      m_running(makeLabel(tr("The clock runs while the preview shows your game."), TextStyle::Quiet)),
      m_perPage(new ChoiceRow(tr("Puzzles on a page"), {"1", "2", "4", "6"})),
      //: Letter is the American paper size.
      m_paper(new ChoiceRow(tr("Paper"), {"A4", tr("Letter")})),
      m_solutions(new QCheckBox(tr("Add solutions"))),
      m_preview(new PagePreview),
      m_veil(makeLabel(
          tr("The preview hides the digits of an unfinished game, because its clock is stopped. The print will have them."),
          TextStyle::Quiet)),
      m_pages(makeLabel({}, TextStyle::Quiet)),
      m_save(new Button(tr("Save PDF…"), Icon::Save)),
      m_print(new Button(tr("Print…"), Icon::Print, Button::Kind::Primary))
{
    m_paper->setCurrent(static_cast<int>(paperFor(QLocale::system())));

    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addWidget(makeScrolling(makeOptions(), accessibleName()), 2);
    columns->addWidget(m_preview, 3);
    body()->addLayout(columns);
    footer()->addWidget(m_pages, 1);
    footer()->addWidget(m_save);
    footer()->addWidget(m_print);
    setFocusProxy(m_choice);

    connect(m_choice, &PrintChoice::changed, this, &PrintPage::generateBatch);
    connect(m_name, &NameField::textEdited, this, [this] {
        m_currentGame.name = m_name->name();
        generateBatch();
        emit gameNamed(m_currentGame.name);
    });
    connect(m_perPage, &ChoiceRow::chosen, this, &PrintPage::refresh);
    connect(m_paper, &ChoiceRow::chosen, this, &PrintPage::refresh);
    connect(m_solutions, &QCheckBox::toggled, this, &PrintPage::refresh);
    connect(&m_generating, &Background::progressed, this, [this](int percent) {
        //: %1 is a percentage.
        m_pages->setText(tr("Making puzzles: %1%").arg(percent));
    });
    connect(m_save, &Button::clicked, this, &PrintPage::askForPdf);
    connect(m_print, &Button::clicked, this, &PrintPage::askForPrinter);
}

QWidget* PrintPage::makeOptions()
{
    auto* options = new QWidget;
    auto* column = new QVBoxLayout(options);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(m_choice);
    column->addWidget(m_name);
    column->addWidget(withHeading(m_perPage->accessibleName(), m_perPage));
    column->addWidget(withHeading(m_paper->accessibleName(), m_paper));
    column->addWidget(m_solutions);
    column->addWidget(m_running);
    column->addWidget(m_veil);
    column->addStretch();
    return options;
}

void PrintPage::open(const PrintedPuzzle& currentGame, std::vector<ListedGrid> collection,
                     PrintChoice::Source first)
{
    m_currentGame = currentGame;
    m_name->setText(currentGame.name);
    m_collection = std::move(collection);
    m_choice->offer(currentGame.sheet, m_collection, first);
    notice()->dismiss();
    generateBatch();
}

Booklet PrintPage::booklet() const
{
    Booklet booklet;
    if (!m_generating.isBusy())
        booklet.puzzles = m_batch;
    booklet.perPage = allPerPage.at(m_perPage->current());
    booklet.paper = static_cast<Paper>(m_paper->current());
    booklet.withSolutions = m_solutions->isChecked();
    return booklet;
}

void PrintPage::generateBatch()
{
    const auto take = [this](std::vector<PrintedPuzzle> batch) {
        m_batch = std::move(batch);
        refresh();
    };
    m_generating.cancel();
    switch (m_choice->source()) {
    case PrintChoice::Source::Game:
        m_batch = {m_currentGame};
        if (m_choice->blank())
            m_batch.front().sheet = blankSheet(m_currentGame.sheet);
        break;
    case PrintChoice::Source::New:
        m_generating.run([wanted = m_choice->newPuzzles(), seed = QRandomGenerator::global()->generate64()](
                             const Background::Watch& watch) { return newBatch(wanted, seed, watch); },
                         take);
        break;
    case PrintChoice::Source::Collection:
        m_generating.run([grids = m_collection, count = m_choice->count()](
                             const Background::Watch& watch) { return listedBatch(grids, count, watch); },
                         take);
        break;
    }
    refresh();
}

void PrintPage::refresh()
{
    const Booklet chosen = booklet();
    m_veil->setVisible(std::ranges::any_of(chosen.puzzles, &PrintedPuzzle::underWay));
    m_save->setEnabled(!chosen.puzzles.empty());
    m_print->setEnabled(!chosen.puzzles.empty());
    // The former preview stays for the moment that a batch takes, rather than blink.
    if (!m_generating.isBusy()) {
        m_preview->setBooklet(chosen);
        m_showsGame = m_choice->source() == PrintChoice::Source::Game;
        m_name->setVisible(m_showsGame);
        m_running->setVisible(m_showsGame && m_currentGame.sheet.digits() != m_currentGame.solution);
        emit previewChanged();
        m_pages->setText(tr("%n page(s)", nullptr, chosen.pageCount()));
    }
}

void PrintPage::askForPrinter()
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(QStringLiteral("Sudoku"));
    printer.setPageSize(pageSizeOf(booklet().paper));
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() == QDialog::Accepted)
        printOn(printer);
}

void PrintPage::printOn(QPrinter& printer)
{
    printer.setFullPage(true);
    if (!booklet().print(printer) || printer.printerState() == QPrinter::Error)
        notice()->tell(Notice::Tone::Problem,
                       tr("Printing failed. Check the printer, or save a PDF instead."));
    else if (printer.outputFileName().isEmpty())
        notice()->tell(Notice::Tone::Success, tr("Sent to the printer."));
    else
        notice()->tell(Notice::Tone::Success, FileDialogs::savedSentence(printer.outputFileName()));
}

void PrintPage::askForPdf()
{
    FileDialogs::askWhereToSave(
        this, "sudoku", {{"PDF", "pdf"}}, [this, chosen = booklet()](const QString& path, int /*type*/) {
            if (const auto error = AtomicFile::write(path, chosen.pdf()))
                notice()->tell(Notice::Tone::Problem, AtomicFile::sentence(*error, path));
            else
                notice()->tell(Notice::Tone::Success, FileDialogs::savedSentence(path));
        });
}

} // namespace ninegrid
