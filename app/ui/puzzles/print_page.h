#pragma once

#include "app/render/booklet.h"
#include "app/ui/puzzles/print_choice.h"
#include "app/ui/widgets/page.h"

#include <QWidget>

class QCheckBox;
class QPrinter;

namespace ninegrid {

/// The first page of a booklet as a sheet of paper. It never shows a solution, or a game whose clock is
/// stopped.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    PagePreview();

    void setBooklet(Booklet booklet);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Booklet m_booklet;
};

class Button;
class ChoiceRow;
class NameField;
class PagePreview;

/// Prints the current game, new puzzles or a collection's, or saves them as a PDF. What is printed is what
/// the preview shows.
class PrintPage : public Page {
    Q_OBJECT

public:
    PrintPage();

    /// Call before each showing. A batch is dealt afresh each time.
    void open(const PrintedPuzzle& currentGame, std::vector<ListedGrid> collection = {},
              PrintChoice::Source first = PrintChoice::Source::Game);
    /// Has no puzzles while new ones are being generated.
    Booklet booklet() const;
    /// What Print does once its dialog is accepted.
    void printOn(QPrinter& printer);

    /// Whether the preview shows the current game, whose clock must then run.
    bool showsGame() const { return m_showsGame; }

signals:
    void previewChanged();
    void gameNamed(const QString& name);

private:
    QWidget* makeOptions();
    void generateBatch();
    void refresh();
    void askForPrinter();
    void askForPdf();

    PrintedPuzzle m_currentGame;
    std::vector<ListedGrid> m_collection;
    std::vector<PrintedPuzzle> m_batch;
    Background m_generating;

    bool m_showsGame = false;
    PrintChoice* m_choice;
    NameField* m_name;
    QLabel* m_running;
    ChoiceRow* m_perPage;
    ChoiceRow* m_paper;
    QCheckBox* m_solutions;
    PagePreview* m_preview;
    QLabel* m_veil;
    QLabel* m_pages;
    Button* m_save;
    Button* m_print;
};

} // namespace ninegrid
