# A self-assessment: Home Assistant grades only the integrations in core.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: No entity polls. Each follows state changes and timers.
  brands:
    status: done
    comment: The icons ship in brand/, as a custom integration's do.
  common-modules:
    status: done
    comment: The bases are in entity.py and rooms/coordinator.py, and each stage has its coordinator.py.
  config-flow-test-coverage: done
  config-flow: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: Jeeves has no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: done
    comment: Set-up connects to nothing. Each optional server is tried before its options are saved.
  test-before-setup:
    status: done
    comment: |
      Set-up reads the stores, and stops at one from a newer release. An optional server that is
      down raises a repair issue instead, as the lights must work without it.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: |
      No entity stands for a device or a service. Each is calculated from whatever evidence
      remains, and a sensor that stays unavailable raises a repair issue.
  integration-owner:
    status: todo
    comment: The manifest has no code owner until the repository has a public address.
  log-when-unavailable:
    status: done
    comment: servers.Outage logs once when a server goes, and once when it is back.
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: |
      The entry needs no credentials. An optional server that refuses its own raises a repair
      issue, and they are changed in the options.
  test-coverage:
    status: todo
    comment: Line coverage is 98% in all, but some modules are under the rule's 95%.

  # Gold
  devices: done
  diagnostics: done
  discovery-update-info:
    status: exempt
    comment: Jeeves has no device or address to discover.
  discovery:
    status: exempt
    comment: Jeeves has no device or address to discover.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices:
    status: done
    comment: docs/reference/README.md lists the kinds of entity that a room uses.
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: |
      A device is a room that the user chose. Its members follow its area, and an area that gains
      a sensor is offered as a repair, since taking it on would start switching its lights.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default: done
  entity-translations: done
  exception-translations:
    status: done
    comment: The few errors without a key are caught inside Jeeves, and reach no caller.
  icon-translations: done
  reconfiguration-flow:
    status: done
    comment: Each room has a reconfigure step. The entry's own settings are all options.
  repair-issues: done
  stale-devices:
    status: done
    comment: A room and its device go when its area does.

  # Platinum
  async-dependency:
    status: todo
    comment: |
      Redis, MQTT and models are asyncio. Episodes use SQLAlchemy's blocking API in the executor,
      as the recorder does, and this rule allows no exemption.
  inject-websession: done
  strict-typing: done
