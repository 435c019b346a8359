package org.subdwarf.portal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.subdwarf");

  @Test
  void modulesDependOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("model")
        .definedBy("org.subdwarf.model..")
        .layer("vo")
        .definedBy("org.subdwarf.vo..")
        .layer("catalogs")
        .definedBy("org.subdwarf.catalogs..")
        .layer("portal")
        .definedBy("org.subdwarf.portal..")
        .layer("plugin")
        .definedBy("org.subdwarf.topcat..")
        .whereLayer("model")
        .mayNotAccessAnyLayer()
        .whereLayer("vo")
        .mayNotAccessAnyLayer()
        .whereLayer("plugin")
        .mayNotAccessAnyLayer()
        .whereLayer("catalogs")
        .mayOnlyAccessLayers("model", "vo")
        .whereLayer("portal")
        .mayOnlyAccessLayers("catalogs", "model", "vo")
        .check(CLASSES);
  }

  @Test
  void theModelKnowsNoTableAndNoWeb() {
    noClasses()
        .that()
        .resideInAPackage("org.subdwarf.model..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("uk.ac.starlink..", "nom.tam..", "java.net.http..", "jakarta.servlet..")
        .check(CLASSES);
  }

  @Test
  void onlyThePortalKnowsTheUserInterface() {
    noClasses()
        .that()
        .resideOutsideOfPackage("org.subdwarf.portal..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.vaadin..", "picocli..", "org.springframework.boot..")
        .check(CLASSES);
  }

  @Test
  void onlyTheModelKnowsItsEngines() {
    noClasses()
        .that()
        .resideOutsideOfPackage("org.subdwarf.model..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.nd4j..", "ai.onnxruntime..")
        .check(CLASSES);
  }
}
