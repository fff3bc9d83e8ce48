package dev.puttsmith.dsl.syntax.validation;

import static dev.puttsmith.model.golf.MGolfPackage.Literals.COURSE;
import static dev.puttsmith.model.golf.MGolfPackage.Literals.HOLE;
import static dev.puttsmith.model.golf.MGolfPackage.Literals.HOLE_ENTRY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.inject.Inject;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.model.golf.MGolfFile;
import dev.puttsmith.model.golf.MHoleEntry;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.linking.impl.XtextLinkingDiagnostic;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.testing.InjectWith;
import org.eclipse.xtext.testing.extensions.InjectionExtension;
import org.eclipse.xtext.testing.util.ParseHelper;
import org.eclipse.xtext.testing.validation.ValidationTestHelper;
import org.eclipse.xtext.validation.Issue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The language in a plain resource set, under Xtext's own helpers and with no project. */
@ExtendWith(InjectionExtension.class)
@InjectWith(GolfInjectorProvider.class)
class GolfValidatorTest {
  @Inject private ParseHelper<MGolfFile> parser;
  @Inject private ValidationTestHelper validator;
  @Inject private XtextResourceSet files;

  @Test
  void aSoundFileHasNoIssues() throws Exception {
    validator.assertNoIssues(
        parser.parse("course C { physics real holes A } hole A { map { SH } }"));
  }

  @Test
  void aRuleMarksItsPlaceAndOffersItsFix() throws Exception {
    String text = "course C {}\nhole A { map { SH } }";
    MGolfFile file = parser.parse(text);

    validator.assertWarning(file, COURSE, "empty-course", 7, 1, "This course lists no holes");
    assertThat(FaultIssue.faultOf(validator.validate(file).get(0)).fixes())
        .extracting(SourceFault.Fix::label)
        .contains("List every hole in sight");
  }

  @Test
  void anUnknownNameIsALinkingErrorOfTheResource() throws Exception {
    MGolfFile file = parser.parse("course C { holes Dogleg } hole DogLeg { map { SH } }");

    validator.assertError(
        file, HOLE_ENTRY, "unknown-name", 17, 6, "no hole called 'Dogleg'", "DogLeg");
    assertThat(file.eResource().getErrors())
        .singleElement()
        .isInstanceOf(XtextLinkingDiagnostic.class);
  }

  @Test
  void aSyntaxErrorIsOneIssueInTheWordsOfTheLanguage() throws Exception {
    MGolfFile file = parser.parse("hole A { map { SH } }\nhole B { physics Gone map { SH }");

    assertThat(validator.validate(file))
        .extracting(Issue::getCode, Issue::isSyntaxError, Issue::getLineNumber)
        .containsExactly(tuple("missing-brace", true, 2));
  }

  @Test
  void aNameLinksOnlyThroughAUse() throws Exception {
    MGolfFile holes = parse("holes.golf", "hole A { map { SH } }");
    MGolfFile stranger = parse("stranger.golf", "course C { holes A }");
    MGolfFile user = parse("user.golf", "use \"holes.golf\" course D { holes A }");

    validator.assertNoIssues(user);
    validator.assertError(stranger, HOLE_ENTRY, "unknown-name", "is in holes.golf");
    assertThat(EcoreUtil2.getAllContentsOfType(user, MHoleEntry.class).get(0).getHole())
        .isSameAs(holes.getStatements().get(0));
  }

  @Test
  void aHoleIsJudgedUnderTheCoursesOfOtherFiles() throws Exception {
    MGolfFile holes = parse("holes.golf", "hole A { map { SH } }");
    parse(
        "courses.golf",
        "use \"holes.golf\" course C { holes A } course D { physics real holes A }");

    validator.assertWarning(holes, HOLE, "courses-disagree", "'C' and 'D'");
  }

  private MGolfFile parse(String name, String text) throws Exception {
    return parser.parse(text, URI.createURI(name), files);
  }
}
